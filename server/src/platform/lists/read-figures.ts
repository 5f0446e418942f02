import { isDeepStrictEqual } from 'node:util';
import {
  anyOf,
  type Condition,
  type DashboardFigure,
  type Filter,
  hasValue,
  type ListEndpoint,
  type Row,
} from '@precinct/shared-api';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { compileFilter, dayOf } from './compile-filter';
import { type Columns, filteredColumns, filterZone } from './filter-zone';
import type { Source } from './list-source';

export interface Figure {
  label: string;
  filter: Filter;
}

type Sql = RawBuilder<unknown>;

const DAY_BOUNDS: Partial<Record<string, (days: string[]) => (string | undefined)[]>> = {
  between: (days) => days,
  before: ([day]) => [undefined, day],
  after: ([day]) => [day, undefined],
};

const isSame = (values: unknown[]): boolean => values.every((one) => isDeepStrictEqual(one, values[0]));

/** One condition that each of these implies, if there is a simple one. */
function hullOf(conditions: Condition[]): Condition | undefined {
  if (isSame(conditions)) return conditions[0];
  const values = conditions.map(({ value }) => [value].flat().map((one) => String(one ?? '')));
  if (conditions.every(({ type }) => type === 'collection')) return anyOf([...new Set(values.flat())]);
  if (conditions.some(({ type }) => type !== 'date')) return undefined;

  const ranges = conditions.map((one, at) => DAY_BOUNDS[one.function ?? 'after']?.(values[at] ?? []) ?? []);
  const ends = (side: number): string[] =>
    ranges.every((range) => range[side]) ? ranges.map((range) => range[side] ?? '').sort() : [];
  return { type: 'date', function: 'between', value: [ends(0).at(0) ?? null, ends(1).at(-1) ?? null] };
}

/** What all the filters have in common, such as the six months that a chart's bars span. */
function sharedFilter(filters: Filter[]): Filter {
  return Object.fromEntries(
    Object.keys(filters[0] ?? {}).map((name) => {
      const conditions = filters.flatMap(({ [name]: one }) => (one && hasValue(one) ? one : []));
      return [name, conditions.length === filters.length ? hullOf(conditions) : undefined];
    }),
  );
}

/**
 * Each figure's count, or its sum of a column, in one pass. The rows are grouped by the columns that the filters name,
 * so that the filters run on a few groups and not on every row.
 */
export async function readFigures(
  ctx: Context,
  { columns }: ListEndpoint<Row, never>,
  source: Source<Row>,
  figures: Figure[],
  summed?: string,
): Promise<DashboardFigure[]> {
  if (figures.length === 0) return [];
  const filters = figures.map(({ filter }) => filter);
  const zone = await filterZone(ctx, columns, filters);
  const shared = sharedFilter(filters);
  const narrowing = Object.values(shared).some(Boolean) ? [shared] : filters;
  const wanted = sql.join(
    narrowing.map((filter) => sql`(${compileFilter(columns, filter, zone)})`),
    sql` or `,
  );

  // A condition that every figure has is met by now, and needs no group.
  const isCommon = (name: string): boolean => isSame(filters.map((filter) => filter[name]));
  const own = filters.map((filter) =>
    Object.fromEntries(Object.entries(filter).filter(([name]) => !isCommon(name))),
  );
  const names = filteredColumns(own);
  const keyOf = (name: string): Sql =>
    columns[name]?.kind === 'instant' ? dayOf(sql.id('rows', name), zone) : sql.id('rows', name);
  const grouped: Columns = Object.fromEntries(
    Object.entries(columns).map(([name, info]) => [
      name,
      info.kind === 'instant' ? { ...info, kind: 'date' } : info,
    ]),
  );
  const selected = [
    ...names.map((name) => sql`${keyOf(name)} as ${sql.id(name)}`),
    sql`${summed ? sql`sum(${sql.id('rows', summed)})` : sql`count(*)`} as measure`,
  ];
  const values = own.map(
    (filter) => sql`coalesce(sum(measure) filter (where ${compileFilter(grouped, filter, zone)}), 0)::text`,
  );
  const { rows } = await sql<{ values: string[] }>`
    select array[${sql.join(values)}] as values from (
      select ${sql.join(selected)} from ${source([...filteredColumns(filters, zone), summed ?? 'id'])} as rows where ${wanted}
      group by ${names.length > 0 ? sql.join(names.map((_, at) => sql.lit(at + 1))) : sql`()`}
    ) as rows
  `.execute(ctx.db);
  return figures.map((figure, at) => ({ ...figure, value: rows[0]?.values[at] ?? '0' }) as DashboardFigure);
}
