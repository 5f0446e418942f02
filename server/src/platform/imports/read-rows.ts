import {
  formatCell,
  formatCount,
  type ReadingOption,
  type ImportOptions,
  type ImportProblem,
  type ImportResult,
} from '@precinct/shared-api';
import type * as z from 'zod';
import type { SystemContext } from '../context';
import { CellProblem } from './cell-problem';
import { cleanCell, columnReader, type ImportField } from './import-field';
import { type ImportFields, knownHeaders, matchColumns } from './match-columns';
import { readTable, type TableRow } from './read-table';
import { isTotalRow } from './total-rows';

const PREVIEW_ROWS = 8;
const PROGRESS_EVERY = 2_000;

export interface ImportRow<Values> {
  line: number;
  /** A blank cell, like a field without a column, is left out. */
  values: Partial<Values>;
}

export interface ReadFile<Values> extends Pick<
  ImportResult,
  'headers' | 'fields' | 'preview' | 'notices' | 'total'
> {
  rows: ImportRow<Values>[];
  /** What could be read of the rows that have a problem. */
  badRows: ImportRow<Values>[];
  problems: ImportProblem[];
  /** The options that the file leaves in doubt. */
  doubts: Set<ReadingOption>;
}

type MatchedFile = Pick<ImportResult, 'headers' | 'fields'>;

/** What the file calls a field, for a problem to name. A form's rule names the id, where the file has the name. */
export function headerOf({ headers, fields }: MatchedFile, key: string | null): string | null {
  const field = fields.find((one) => one.key === key || `${one.key}_id` === key);
  return field ? headers[field.column ?? -1] || field.label : null;
}

export const unreadHeaders = ({ headers, fields }: MatchedFile): string[] =>
  headers.filter((header, at) => header && !fields.some(({ column }) => column === at));

function shapeProblem({ cells }: TableRow, width: number): string | undefined {
  if (cells.slice(width).some((cell) => cell.trim() !== '')) {
    return `The row has ${cells.length} cells, but the header has ${width}. Put quotation marks round text that holds the separator`;
  }
  return cells.length === 1 && width > 2
    ? `The row has 1 cell, but the header has ${width}. If it is a note, remove it`
    : undefined;
}

function previewText({ kind }: ImportField, value: unknown): string {
  if (kind === 'moment' && typeof value === 'string')
    return `${formatCell('date', value, 'UTC')} ${value.slice(11).replace(/(?<=^.{5}):00/, '')}`;
  return value === undefined
    ? ''
    : formatCell(kind === 'date' || kind === 'money' ? kind : 'text', value, 'UTC');
}

/** A file as typed rows that passed the same rules as the form, and the problems of those that did not. */
export async function readRows<Values>(
  ctx: Pick<SystemContext, 'progress'>,
  {
    fields,
    rules,
    leavesOutTotals,
  }: { fields: ImportFields; rules: Record<string, z.ZodType>; leavesOutTotals?: boolean },
  options: ImportOptions,
): Promise<ReadFile<Values>> {
  const table = await readTable(Buffer.from(await options.file_import.arrayBuffer()), knownHeaders(fields));
  const rows = leavesOutTotals ? table.rows.filter(({ cells }) => !isTotalRow(cells)) : table.rows;
  const totals = table.rows.length - rows.length;
  const matched = matchColumns(fields, table.headers, options.mapping);
  const columns = Object.entries(fields).flatMap(([key, field]) => {
    const index = matched.get(key);
    if (index === undefined && !field.required) return [];
    const texts = rows.map(({ cells }) => cleanCell(cells[index ?? -1] ?? ''));
    const header = table.headers[index ?? -1] || field.label;
    return [{ key, field, header, texts, ...columnReader(field, texts, table.delimiter, options) }];
  });

  const file: ReadFile<Values> = {
    headers: table.headers,
    fields: Object.entries(fields).map(([key, { label, required = false }]) => ({
      key,
      label,
      required,
      column: matched.get(key) ?? null,
    })),
    notices: [
      ...table.notices,
      ...(totals > 0 ? [`Left out: ${formatCount(totals, ['row', 'rows'])} of totals.`] : []),
      ...columns.flatMap(({ assumed }) => assumed?.notice ?? []),
    ],
    doubts: new Set(columns.flatMap(({ assumed }) => assumed?.doubt ?? [])),
    total: rows.length,
    preview: [],
    rows: [],
    badRows: [],
    problems: [],
  };

  for (const [at, row] of rows.entries()) {
    if (at % PROGRESS_EVERY === 0)
      await ctx.progress?.({ step: 'Checking rows', done: at, total: file.total });
    const { line } = row;
    const problemsBefore = file.problems.length;
    const misshapen = shapeProblem(row, table.headers.length);
    if (misshapen) file.problems.push({ line, column: null, message: misshapen });

    const values: Record<string, unknown> = {};
    const shown: Record<string, string> = {};
    for (const { key, field, header, texts, read } of misshapen ? [] : columns) {
      const cell = read(texts[at] ?? '');
      if (cell === undefined) continue;
      if (cell instanceof CellProblem && cell.doubt) file.doubts.add(cell.doubt);
      const checked = cell instanceof CellProblem ? undefined : rules[key]?.safeParse(cell);
      const message = cell instanceof CellProblem ? cell.message : checked?.error?.issues[0]?.message;
      if (message) file.problems.push({ line, column: header, message });
      else values[key] = checked?.data ?? cell;
      if (at < PREVIEW_ROWS) shown[key] = message ? (texts[at] ?? '') : previewText(field, values[key]);
    }
    if (at < PREVIEW_ROWS) file.preview.push({ line, values: shown });
    (file.problems.length === problemsBefore ? file.rows : file.badRows).push({
      line,
      values: values as Partial<Values>,
    });
  }
  return file;
}
