import { formatCell } from '@precinct/shared-api';
import type { Content } from 'pdfmake/interfaces';
import type { ExportColumn } from '../lists/export-list';
import { linesTable } from './page-parts';

export type TableColumn = ExportColumn & { width: number };

/** Rows by their columns' kinds, then their totals under the columns that have one. */
export function printTable(
  columns: TableColumn[],
  rows: object[],
  totals?: Record<string, string | null>,
): Content {
  const cells = (row: object): string[] =>
    columns.map(({ key, kind }) => {
      const value = (row as Record<string, unknown>)[key];
      return value === undefined || value === null ? '' : formatCell(kind, value, 'UTC');
    });
  const table = linesTable(
    columns.map(({ label, width, kind }) => ({
      label,
      width,
      isFigure: kind === 'money' || kind === 'number',
    })),
    rows.map(cells),
  );
  const sums =
    totals &&
    cells(totals).map((text, at): Content =>
      at === 0 ? { text: 'Total', bold: true } : { text, bold: true, alignment: 'right' },
    );
  if (sums) table.table.body.push(sums);
  return table;
}
