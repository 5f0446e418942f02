import {
  type ColumnKind,
  type ExportQuery,
  type ListEndpoint,
  type Row,
  wallClock,
} from '@precinct/shared-api';
import type { Context } from '../context';
import { refuse } from '../errors';
import type { Download } from '../http/route';
import { regionalSettings } from '../settings/installation-settings';
import type { ListReader } from './list-reader';
import { CSV_TYPE, csvStream } from './write-csv';
import { XLSX_ROWS, XLSX_TYPE, xlsxStream } from './write-xlsx';

/** Small, because writing one holds up every other request. */
const BATCH = 500;

export interface ExportColumn {
  key: string;
  label: string;
  kind: ColumnKind;
}

export type ExportRow = Record<string, unknown> & { time_zone: string };

function chosenColumns(
  { columns }: ListEndpoint<Row, never>,
  custom: ExportColumn[],
  keys: string[] | undefined,
): ExportColumn[] {
  const labelled = [
    ...Object.entries(columns).flatMap(([key, { label, kind }]) => (label ? [{ key, label, kind }] : [])),
    ...custom,
  ];
  const named = (key: string): ExportColumn =>
    labelled.find((column) => column.key === key) ??
    refuse(`This list has no column ${key} to export`, 'columns');
  return keys?.map(named) ?? labelled;
}

/** A custom column's key is `column.key`, as in a filter. */
function customValues(row: object, custom: ExportColumn[]): Record<string, unknown> {
  const valueAt = ([column = '', key = '']: string[]): unknown =>
    (row as Record<string, Record<string, unknown>>)[column]?.[key];
  return Object.fromEntries(custom.map(({ key }) => [key, valueAt(key.split('.'))]));
}

/** Streams every matching row. Each batch is a query of its own, so a slow download holds no connection. */
export async function exportList(
  ctx: Context,
  endpoint: ListEndpoint<Row, never>,
  reader: ListReader<Row & { time_zone?: string | null }>,
  { columns: keys, format = 'csv' }: ExportQuery,
  custom: ExportColumn[],
): Promise<Download> {
  const columns = chosenColumns(endpoint, custom, keys);
  const { time_zone: timeZone } = await regionalSettings.read(ctx);
  const ids = await reader.ids();
  if (format === 'xlsx' && ids.length > XLSX_ROWS)
    refuse('These are more rows than an Excel sheet holds. Filter the list, or export CSV');

  const stored = ['id', 'time_zone', ...columns.map(({ key }) => key.split('.')[0] ?? '')];
  const wanted = [...new Set(stored)].filter((key) => key in endpoint.columns);
  const read = (start: number): ReturnType<typeof reader.rows> =>
    reader.rows(ids.slice(start, start + BATCH), wanted);

  async function* batches(): AsyncGenerator<ExportRow[]> {
    let next = read(0);
    for (let start = BATCH; start < ids.length + BATCH; start += BATCH) {
      const rows = await next;
      // The database reads on while these are written. If the download has ended by then, nobody awaits its answer.
      next = read(start);
      next.catch(() => undefined);
      yield rows.map((row) =>
        Object.assign(row, customValues(row, custom), { time_zone: row.time_zone ?? timeZone }),
      );
    }
  }

  const name = `${endpoint.noun[1].toLowerCase().replaceAll(' ', '-')}-${wallClock(ctx.now, timeZone).date}.${format}`;
  return format === 'csv'
    ? { name, contentType: CSV_TYPE, body: csvStream(columns, batches()) }
    : { name, contentType: XLSX_TYPE, body: await xlsxStream(columns, batches()) };
}
