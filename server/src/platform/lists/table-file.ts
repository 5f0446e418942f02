import { Readable } from 'node:stream';
import type { Download } from '../http/route';
import type { ExportColumn, ExportRow } from './export-list';
import { CSV_TYPE, csvStream } from './write-csv';
import { XLSX_TYPE, xlsxStream } from './write-xlsx';

/** A spreadsheet of rows that are not a list's, and that hold no instants. */
export async function tableFile(
  name: string,
  format: 'csv' | 'xlsx',
  columns: ExportColumn[],
  rows: object[],
): Promise<Download> {
  const batches: AsyncIterable<ExportRow[]> = Readable.from([
    rows.map((row) => ({ ...row, time_zone: 'UTC' })),
  ]);
  const file = `${name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.${format}`;
  return format === 'csv'
    ? { name: file, contentType: CSV_TYPE, body: csvStream(columns, batches) }
    : { name: file, contentType: XLSX_TYPE, body: await xlsxStream(columns, batches) };
}
