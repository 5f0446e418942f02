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
import type { ListReader } from './list-reader';
import { CSV_TYPE, csvStream } from './write-csv';
import { XLSX_ROWS, XLSX_TYPE, xlsxStream } from './write-xlsx';

const BATCH = 2_000;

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
  const ids = await reader.ids();
  if (format === 'xlsx' && ids.length > XLSX_ROWS)
    refuse('These are more rows than an Excel sheet holds. Filter the list, or export CSV');

  async function* batches(): AsyncGenerator<ExportRow[]> {
    for (let start = 0; start < ids.length; start += BATCH) {
      const rows = await reader.rows(ids.slice(start, start + BATCH));
      yield rows.map((row) => ({
        ...row,
        ...customValues(row, custom),
        time_zone: row.time_zone ?? reader.timeZone,
      }));
    }
  }

  const name = `${endpoint.noun[1].toLowerCase().replaceAll(' ', '-')}-${wallClock(ctx.now, reader.timeZone).date}.${format}`;
  return format === 'csv'
    ? { name, contentType: CSV_TYPE, body: csvStream(columns, batches()) }
    : { name, contentType: XLSX_TYPE, body: await xlsxStream(columns, batches()) };
}
