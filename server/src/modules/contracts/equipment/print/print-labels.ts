import { setImmediate } from 'node:timers/promises';
import { limits, type ParsedInputOf } from '@precinct/shared-api';
import type { equipmentApi, EquipmentRow } from '@precinct/shared-api/contracts';
import { type Context, type Download, fontOf, pdfOf, qrPath } from '../../../../platform';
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

function drawLabel(sheet: PDFKit.PDFDocument, asset: EquipmentRow, address: string, at: number): void {
  const x = (at % SHEET.columns) * SHEET.width + PADDING;
  const y = Math.floor(at / SHEET.columns) * SHEET.height + PADDING;
  const { size, path } = qrPath(address);
  sheet
    .save()
    .translate(x, y)
    .scale(CODE / size)
    .path(path)
    .fill('black')
    .restore();

  const lines = [
    { text: fitted(asset.equipment_tag, 48), bold: true, fontSize: asset.equipment_tag.length > 14 ? 7 : 10 },
    { text: fitted(asset.name, 40), bold: false, fontSize: 7 },
    { text: fitted(asset.property_name, 40), bold: false, fontSize: 7 },
  ];
  let top = y;
  for (const { text, bold, fontSize } of lines) {
    sheet.font(fontOf(bold), fontSize);
    // With a height, text near the foot of the sheet does not start a page of its own.
    const box = { width: TEXT_WIDTH, height: SHEET.height, lineGap: -0.15 * sheet.currentLineHeight() };
    top = sheet.text(text, x + CODE + 6, top, box).y;
  }
}

export async function printLabels(
  ctx: Context,
  input: ParsedInputOf<typeof equipmentApi.labels>,
): Promise<Download> {
  const rows = await equipmentList.selected(ctx, input, limits.labels);
  return pdfOf('equipment-labels', { content: '' }, async (sheet) => {
    for (const [index, asset] of rows.entries()) {
      const at = (index + input.skip) % SHEET.labels;
      if (index > 0 && at === 0) sheet.addPage({ size: 'A4' });
      drawLabel(sheet, asset, addressOf(ctx, asset), at);
      // Other requests are answered in between.
      await setImmediate();
    }
  });
}
