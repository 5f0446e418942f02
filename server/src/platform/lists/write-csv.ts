import { Readable } from 'node:stream';
import { formatCell } from '@precinct/shared-api';
import type { ExportColumn, ExportRow } from './export-list';

export const CSV_TYPE = 'text/csv; charset=utf-8';

/**
 * Text that a spreadsheet would run, or that itself looks guarded. The apostrophe put before it is taken off
 * again on import.
 */
export const NEEDS_GUARD = /^'*[\s]*[=+\-@＝＋－＠]|^'+\d+$/;

function cellText(row: ExportRow, { key, kind }: ExportColumn): string {
  const value = row[key];
  if (value === null || value === undefined) return '';
  // Plain figures, which a spreadsheet can add up.
  if ((kind === 'money' || kind === 'percent') && typeof value === 'string') return value;
  const text = formatCell(kind, value, row.time_zone);
  return kind !== 'number' && NEEDS_GUARD.test(text) ? `'${text}` : text;
}

/** By RFC 4180, and also where a spreadsheet might guess another separator. csv-stringify is too slow for a million rows. */
const quoted = (cell: string): string =>
  /[",\r\n;\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** The byte-order mark tells Excel that the file is UTF-8. */
export function csvText(rows: string[][], { bom = false } = {}): string {
  return (bom ? '\uFEFF' : '') + rows.map((cells) => `${cells.map(quoted).join(',')}\r\n`).join('');
}

export function csvStream(columns: ExportColumn[], batches: AsyncIterable<ExportRow[]>): Readable {
  async function* chunks(): AsyncGenerator<string> {
    yield csvText([columns.map(({ label }) => label)], { bom: true });
    for await (const rows of batches)
      yield csvText(rows.map((row) => columns.map((column) => cellText(row, column))));
  }
  return Readable.from(chunks(), { objectMode: false });
}
