import { field, type ImportProblem } from '@precinct/shared-api';
import { type CobieResult, type RecurrenceUnit, recurrenceUnits } from '@precinct/shared-api/contracts';
import { type ImportCounts, mapRows, refuse, type SheetRow } from '../../../../platform';

export const sheetNames = ['Contact', 'Facility', 'Floor', 'Space', 'Type', 'Component', 'Job'] as const;
export type SheetName = (typeof sheetNames)[number];

/** One workbook on its way in: its sheets, and what has become of their rows so far. */
export interface CobieRun {
  contract_id: number;
  sheets: Record<SheetName, SheetRow[]>;
  notice: (text: string) => void;
  count: (name: string, counts: ImportCounts) => void;
  /** For one sheet: marks a row as bad. */
  rejectIn: (sheet: SheetName) => (row: { line: number }, column: string | null, message: string) => void;
}

type Outcome = Omit<CobieResult, 'import_log_id'> & ImportCounts;

export function startRun(
  contract_id: number,
  sheets: CobieRun['sheets'],
): CobieRun & { outcome: () => Outcome } {
  const parts: CobieResult['parts'] = [];
  const notices: string[] = [];
  const problems = new Map<string, ImportProblem>();
  const sum = (key: keyof ImportCounts): number => parts.reduce((total, part) => total + part[key], 0);
  return {
    contract_id,
    sheets,
    notice: (text) => notices.push(text),
    count: (name, counts) => parts.push({ name, ...counts }),
    rejectIn: (sheet) => (row, column, message) =>
      problems.set(`${sheet} ${row.line}`, {
        line: row.line,
        column: column ? `${sheet}: ${column}` : sheet,
        message,
      }),
    outcome: () => ({
      parts,
      notices,
      created: sum('created'),
      updated: sum('updated'),
      unchanged: sum('unchanged'),
      problems: [...problems.values()],
      rejected: problems.size,
      total: sheetNames.reduce((total, name) => total + (name === 'Contact' ? 0 : sheets[name].length), 0),
    }),
  };
}

/** Reads each row of a sheet, leaving out those that `read` refuses. */
export async function readEach<Item>(
  run: CobieRun,
  sheet: SheetName,
  read: (row: SheetRow) => Item | Promise<Item>,
): Promise<Item[]> {
  const rows = run.sheets[sheet].map((row) => ({ line: row.line, values: { row } }));
  return mapRows<{ row: SheetRow }, Item>({ rows, reject: run.rejectIn(sheet) }, ({ row }) =>
    read(row as SheetRow),
  );
}

/** A length of time, given as a number and a unit. One that is no whole number of days or more, or is "as required", is none. */
export function spanIn(
  row: SheetRow,
  column: string,
  unitColumn: string,
): { every: number; unit: RecurrenceUnit } | undefined {
  const every = Number(row.cell(column));
  const unit = recurrenceUnits.find((one) => row.cell(unitColumn)?.toLowerCase().startsWith(one));
  if (unit === 'year' && !Number.isInteger(every)) return spanOf(every * 12, 'month');
  return unit === 'month' && every % 12 === 0 ? spanOf(every / 12, 'year') : unit && spanOf(every, unit);
}

const spanOf = (every: number, unit: RecurrenceUnit): ReturnType<typeof spanIn> =>
  Number.isInteger(every) && every > 0 && every <= 1000 ? { every, unit } : undefined;

/** A cell that becomes a name in one of our trees, where ">" separates the levels. */
export function nameIn(row: SheetRow, column = 'Name'): string {
  const { data, error } = field.nodeName.safeParse(row.cell(column)?.replaceAll('>', '›'));
  return data ?? refuse(error.issues[0]?.message ?? '', column);
}

/** The rows of another sheet that a cell names. It may list several between commas, and a name may hold one. */
export function referredTo<Item>(
  row: SheetRow,
  column: string,
  find: (name: string) => Item | undefined,
): Item[] {
  const text = row.cell(column);
  if (text === undefined) return [];
  const whole = find(text);
  if (whole) return [whole];
  return text
    .split(',')
    .map((name) => find(name.trim()) ?? refuse(`The workbook has no "${name.trim().slice(0, 80)}"`, column));
}
