import { limits, type ParsedInputOf } from '@precinct/shared-api';
import type { equipmentApi, EquipmentRow } from '@precinct/shared-api/contracts';
import type { Content } from 'pdfmake/interfaces';
import { type Context, type Download, pdfOf, qrCode } from '../../../../platform';
import { equipmentList } from '../equipment-list';

const MM = 72 / 25.4;
const SHEET = { columns: 3, labels: 24, width: 70 * MM, height: 37.125 * MM };
const PADDING = 5 * MM;
const CODE = 27 * MM;
const TEXT_WIDTH = SHEET.width - CODE - 2 * PADDING - 6;

/** What an asset's QR code opens: a page that fits a phone, for staff and suppliers alike. */
export function addressOf({ services }: Context, { id }: EquipmentRow): string {
  return `${services.config.publicUrl}/#/field?asset=${id}`;
}

/** Cuts text to about this many Latin letters' width, so that it stays on its label. */
function fitted(text: string, room: number): string {
  let used = 0;
  const letters = [...text.replace(/\s+/g, ' ')];
  const kept = letters.filter((letter) => (used += letter > '\u2e7f' ? 2 : 1) <= room);
  return kept.length < letters.length ? `${kept.join('')}…` : kept.join('');
}

function label(ctx: Context, asset: EquipmentRow, place: number): Content {
  const at = place % SHEET.labels;
  const x = (at % SHEET.columns) * SHEET.width + PADDING;
  const y = Math.floor(at / SHEET.columns) * SHEET.height + PADDING;
  const words: Content[] = [
    { text: fitted(asset.equipment_tag, 48), bold: true, fontSize: asset.equipment_tag.length > 14 ? 7 : 10 },
    { text: fitted(asset.name, 40), fontSize: 7 },
    { text: fitted(asset.property_name, 40), fontSize: 7 },
  ];
  return [
    { stack: [qrCode(addressOf(ctx, asset), CODE)], absolutePosition: { x, y } },
    {
      columns: [{ width: TEXT_WIDTH, stack: words, lineHeight: 0.85 }],
      absolutePosition: { x: x + CODE + 6, y },
    },
  ];
}

export async function printLabels(
  ctx: Context,
  input: ParsedInputOf<typeof equipmentApi.labels>,
): Promise<Download> {
  const rows = await equipmentList.selected(ctx, input, limits.labels);
  const content = rows.map((asset, at): Content => {
    const place = at + input.skip;
    const startsSheet = at > 0 && place % SHEET.labels === 0;
    return [startsSheet ? { text: '', pageBreak: 'before' } : [], label(ctx, asset, place)];
  });
  return pdfOf('equipment-labels', { pageMargins: 0, content });
}
