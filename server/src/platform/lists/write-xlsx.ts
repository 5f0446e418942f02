import { PassThrough, type Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { type ColumnKind, formatCell, wallClock } from '@precinct/shared-api';
import type { ExportColumn, ExportRow } from './export-list';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
export const XLSX_ROWS = 1_048_575;

const NUMBER_FORMATS: Partial<Record<ColumnKind, string>> = {
  text: '@',
  money: '"$"#,##0.00_);("$"#,##0.00)',
  percent: '0"%"',
  date: 'dd-mmm-yyyy',
  instant: 'dd-mmm-yyyy hh:mm',
};

/** Text stays a string cell, which keeps its leading zeros and is never a formula. */
function cellValue(row: ExportRow, { key, kind }: ExportColumn): string | number | Date | null {
  const value = row[key];
  if (value === null || value === undefined) return null;
  if (kind === 'money' || kind === 'number' || kind === 'percent') return Number(value);
  if (kind === 'date') return new Date(value as string);
  if (kind !== 'instant') return formatCell(kind, value, row.time_zone);
  // A sheet knows no zones, so it gets the clock time that the screen shows.
  const { date, time } = wallClock(value as string, row.time_zone);
  return new Date(`${date}T${time}Z`);
}

export async function xlsxStream(
  columns: ExportColumn[],
  batches: AsyncIterable<ExportRow[]>,
): Promise<Readable> {
  const { default: excel } = await import('exceljs');
  const stream = new PassThrough();
  const book = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true, useSharedStrings: false });
  const sheet = book.addWorksheet('Export', { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = columns.map(({ label, kind }) => ({
    header: label,
    width: Math.max(label.length + 2, kind === 'text' ? 24 : 17),
    style: { numFmt: NUMBER_FORMATS[kind] },
  }));
  sheet.getRow(1).font = { bold: true };

  async function fill(): Promise<void> {
    for await (const rows of batches) {
      for (const row of rows) sheet.addRow(columns.map((column) => cellValue(row, column))).commit();
      // The writer ignores back-pressure, so give the compressor and the client time to catch up.
      do await setTimeout(5);
      while (stream.writableNeedDrain && !stream.destroyed);
      if (stream.destroyed) return;
    }
    await book.commit();
  }
  fill().catch((error: Error) => stream.destroy(error));
  return stream;
}
