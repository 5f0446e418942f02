import type { DashboardFigure, Filter, ListEndpoint, ListQuery, Row } from '@precinct/shared-api';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { refuse } from '../errors';
import { regionalSettings } from '../settings/installation-settings';
import { compileFilter } from './compile-filter';

/** One filtered, sorted view of a scoped query. */
export interface ListReader<Item> {
  /** For rows that carry no zone of their own. */
  timeZone: string;
  /** The matching rows, as a subquery. */
  matching: RawBuilder<Item>;
  count: () => Promise<number>;
  ids: (window?: { limit: number; offset?: number }) => Promise<number[]>;
  /** In the order given. Reading ids first keeps a deep page from joining every row before it. */
  rows: (ids: number[]) => Promise<Item[]>;
}

function orderOf({ columns, defaultSort }: ListEndpoint<Row, never>, query: ListQuery): RawBuilder<unknown> {
  const key = query.sortColumn || defaultSort.column;
  const info = Object.hasOwn(columns, key) ? columns[key] : undefined;
  if (!info || info.kind === 'json') refuse(`This list cannot be sorted by ${key}`, 'sortColumn');
  const direction = sql.raw(query.sortDirection ?? (query.sortColumn ? 'asc' : defaultSort.direction));
  // On a column that is never null, "nulls last" would only keep an index from being read backwards.
  return sql`${sql.ref(`rows.${key}`)} ${direction} ${sql.raw(info.nullable ? 'nulls last' : '')}, rows.id ${direction}`;
}

export async function rowsById<Item extends Row>(
  { db }: Context,
  source: Expression<Item>,
  ids: number[],
  /** Left out, all of them. The database skips the joins that these do not need. */
  columns?: readonly string[],
): Promise<Item[]> {
  if (ids.length === 0) return [];
  const wanted = columns ? sql.join(columns.map((name) => sql.id(name))) : sql`*`;
  const { rows } =
    await sql<Item>`select ${wanted} from ${source} as rows where rows.id = any(${ids})`.execute(db);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

async function zoneOf(
  ctx: Context,
  { columns }: ListEndpoint<Row, never>,
): Promise<{ timeZone: string; zone: RawBuilder<unknown> }> {
  const { time_zone: timeZone } = await regionalSettings.read(ctx);
  return {
    timeZone,
    zone: 'time_zone' in columns ? sql`coalesce(rows.time_zone, ${timeZone})` : sql`${timeZone}::text`,
  };
}

export interface Figure {
  label: string;
  filter: Filter;
}

export async function readFigures(
  ctx: Context,
  endpoint: ListEndpoint<Row, never>,
  source: Expression<Row>,
  figures: Figure[],
  summed?: string,
): Promise<DashboardFigure[]> {
  if (figures.length === 0) return [];
  const { zone } = await zoneOf(ctx, endpoint);
  const conditions = figures.map(({ filter }) => sql`(${compileFilter(endpoint.columns, filter, zone)})`);
  const measure = summed ? sql`sum(${sql.id('rows', summed)})` : sql`count(*)`;
  const { rows } = await sql<{ values: string[] }>`
    select array[${sql.join(conditions.map((one) => sql`coalesce(${measure} filter (where ${one}), 0)::text`))}] as values
    from ${source} as rows where ${sql.join(conditions, sql` or `)}
  `.execute(ctx.db);
  return figures.map((figure, at) => ({ ...figure, value: rows[0]?.values[at] ?? '0' }) as DashboardFigure);
}

export async function readList<Item extends Row>(
  ctx: Context,
  endpoint: ListEndpoint<Row, never>,
  source: Expression<Item>,
  query: ListQuery,
): Promise<ListReader<Item>> {
  const { timeZone, zone } = await zoneOf(ctx, endpoint);
  const matching = sql`${source} as rows where ${compileFilter(endpoint.columns, query.filter ?? {}, zone)}`;
  const order = orderOf(endpoint, query);
  return {
    timeZone,
    matching: sql<Item>`(select * from ${matching})`,
    async count() {
      const { rows } = await sql<{ total: number }>`select count(*) as total from ${matching}`.execute(
        ctx.db,
      );
      return rows[0]?.total ?? 0;
    },
    async ids(window) {
      const slice = window ? sql`limit ${window.limit} offset ${window.offset ?? 0}` : sql``;
      const { rows } = await sql<{ ids: number[] }>`
        select array(select rows.id from ${matching} order by ${order} ${slice}) as ids
      `.execute(ctx.db);
      return rows[0]?.ids ?? [];
    },
    rows: (ids) => rowsById(ctx, source, ids),
  };
}
