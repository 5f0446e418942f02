import { formatCell, formatDate, formatInstant, limits, type ParsedInputOf } from '@precinct/shared-api';
import type { equipmentApi, EquipmentRow } from '@precinct/shared-api/contracts';
import { zipSync } from 'fflate';
import type { Content } from 'pdfmake/interfaces';
import {
  type Context,
  type Download,
  factsTable,
  linesTable,
  qrCode,
  refuse,
  reportPdf,
  sectionTitle,
  timelineOf,
} from '../../../../platform';
import { settingsOf } from '../../client-contracts/contract-settings';
import { letterheadOf } from '../../reports/letterhead';
import { equipmentDetail } from '../equipment-detail';
import { columnKinds, equipmentList } from '../equipment-list';
import { addressOf } from './print-labels';

const HISTORY_LINES = 20;

const title = (text: string): Content => ({ text, fontSize: 16, bold: true, margin: [0, 0, 0, 8] });

async function detailPage(ctx: Context, row: EquipmentRow): Promise<Content> {
  const asset = await equipmentDetail(ctx, row);
  const history = await timelineOf(ctx, 'equipment', row.id);
  const facts = factsTable([
    ['Name', asset.name],
    ['Status', asset.status],
    ['Contract', asset.contract_name],
    ['Location', asset.root_path],
    ['Also serves', asset.served_locations.map(({ root_path }) => root_path).join('\n')],
    ['Type', asset.equipment_group_path],
    ['Brand', asset.brand],
    ['Model', asset.model],
    ['Serial no.', asset.serial_number],
    ['Installed', formatDate(asset.installation_date)],
    ['Warranty ends', formatDate(asset.warranty_end)],
    ...asset.fields.map(({ key, label, kind }): [string, string] => [
      label,
      Object.hasOwn(asset.custom_fields, key)
        ? formatCell(columnKinds[kind], asset.custom_fields[key], asset.time_zone)
        : '',
    ]),
    ['Service tags', asset.service_tag_list],
    ['Manufacturer tags', asset.manufacturer_tag_list],
    ['Replaced by', asset.replaced_by?.equipment_tag],
    ['Replaces', asset.replaces.map(({ equipment_tag }) => equipment_tag).join(', ')],
    [
      'Programmes',
      asset.programmes.map((one) => `${one.name} (${one.recurring_mode ?? 'as required'})`).join('\n'),
    ],
    ['Description', asset.description],
  ]);
  return [
    title(asset.equipment_tag),
    {
      columns: [
        { width: 435, stack: [facts] },
        { width: 72, stack: [qrCode(addressOf(ctx, asset), 72)] },
      ],
    },
    sectionTitle(history.length > HISTORY_LINES ? `Latest ${HISTORY_LINES} events` : 'History'),
    linesTable(
      [
        { label: 'When', width: 85 },
        { label: 'What happened', width: 130 },
        { label: 'Remark', width: 175 },
        { label: 'By', width: 85 },
      ],
      history
        .slice(0, HISTORY_LINES)
        .map((one) => [formatInstant(one.time_stamp, asset.time_zone), one.action, one.remark, one.actor]),
    ),
  ];
}

function summaryPage(rows: EquipmentRow[]): Content {
  const columns = [
    { label: 'Tag', width: 75 },
    { label: 'Name', width: 110 },
    { label: 'Location', width: 135 },
    { label: 'Type', width: 85 },
    { label: 'Status', width: 62 },
  ];
  const lines = rows.map((one) => [
    one.equipment_tag,
    one.name,
    one.root_path,
    one.equipment_group,
    one.status,
  ]);
  return [title('Equipment'), linesTable(columns, lines)];
}

export async function printEquipment(
  ctx: Context,
  input: ParsedInputOf<typeof equipmentApi.report>,
): Promise<Download> {
  const isTable = input.format_type === 'summary';
  const max = isTable && !input.mutil_file ? limits.labels : limits.reportRecords;
  const rows = await equipmentList.selected(ctx, input, max);
  const [contractId = 0, other] = new Set(rows.map(({ contract_id }) => contract_id));
  if (other) refuse('A report has one letterhead. Select the assets of one contract');
  const letterhead = await letterheadOf(ctx, await settingsOf(ctx, contractId));

  async function print(some: EquipmentRow[]): ReturnType<typeof reportPdf> {
    const pages = isTable ? [summaryPage(some)] : [];
    if (!isTable) for (const row of some) pages.push(await detailPage(ctx, row));
    return reportPdf(some[0] && some.length === 1 ? some[0].equipment_tag : 'equipment', letterhead, pages);
  }

  if (!input.mutil_file) return print(rows);
  const files: Record<string, Buffer> = {};
  for (const row of rows) {
    const { name, body } = await print([row]);
    // Two tags may differ only in characters that a file's name cannot have.
    files[name in files ? `${row.id}-${name}` : name] = body;
  }
  return {
    name: 'equipment.zip',
    contentType: 'application/zip',
    body: Buffer.from(zipSync(files, { level: 0 })),
  };
}
