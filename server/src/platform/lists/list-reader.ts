import { hasValue, type ListEndpoint, type ListQuery, type Row } from '@precinct/shared-api';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { BY_KEY } from '../db/prepared-statements';
import { refuse } from '../errors';
import { compileFilter } from './compile-filter';
import { filteredColumns, filterZone } from './filter-zone';
import type { Source } from './list-source';
import { idsFrom, type Order, orderBy, type PageIds, type PageWindow, readPage } from './read-page';

/** One filtered, sorted view of a scoped query. */
export interface ListReader<Item> {
  /** The matching rows as a subquery, with these columns or all of them. */
  matching: (columns?: readonly string[]) => RawBuilder<Item>;
  count: () => Promise<number>;
  page: (window: PageWindow) => Promise<PageIds>;
  /** In order: all of them, or the first so many. */
  ids: (limit?: number) => Promise<number[]>;
  /** In the order given. Reading ids first keeps a deep page from joining every row before it. */
  rows: (ids: number[], columns?: readonly string[]) => Promise<Item[]>;
}

function orderOf({ columns, defaultSort }: ListEndpoint<Row, never>, query: ListQuery): Order {
  const column = query.sortColumn || defaultSort.column;
  const info = Object.hasOwn(columns, column) ? columns[column] : undefined;
  if (!info || info.kind === 'json') refuse(`This list cannot be sorted by ${column}`, 'sortColumn');
  const direction = query.sortDirection ?? (query.sortColumn ? 'asc' : defaultSort.direction);
  return { column, info, isDescending: direction === 'desc' };
}

export async function rowsById<Item extends Row>(
  { db }: Context,
  source: Expression<Item>,
  ids: number[],
  /** Left out, all of them. The database skips the joins that these do not need. */
  columns?: readonly string[],
): Promise<Item[]> {
  if (ids.length === 0) return [];
  const isWanted = ids.length === 1 ? sql`rows.id = ${ids[0]}` : sql`rows.id = any(${ids})`;
  const wanted = columns ? sql.join(columns.map((name) => sql.id(name))) : sql`*`;
  const { rows } =
    await sql<Item>`select ${wanted} from ${source} as rows where ${isWanted} ${BY_KEY}`.execute(db);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export async function readList<Item extends Row>(
  ctx: Context,
  endpoint: ListEndpoint<Row, never>,
  source: Source<Item>,
  query: ListQuery,
): Promise<ListReader<Item>> {
  const { db } = ctx;
  const { filter = {} } = query;
  const zone = await filterZone(ctx, endpoint.columns, [filter]);
  const where = compileFilter(endpoint.columns, filter, zone);
  const filtered = filteredColumns([filter], zone);
  const from = (...columns: string[]): RawBuilder<unknown> =>
    sql`${source([...filtered, ...columns])} as rows`;
  const order = orderOf(endpoint, query);
  const seeksText = Object.values(filter).some((one) => one?.type.endsWith('text') && hasValue(one));
  return {
    matching: (columns) =>
      sql<Item>`(select * from ${source(columns && [...filtered, ...columns])} as rows where ${where})`,
    async count() {
      const { rows } = await sql<{
        total: number;
      }>`select count(*) as total from ${from()} where ${where}`.execute(db);
      return rows[0]?.total ?? 0;
    },
    page: (window) =>
      readPage(db, { from, where, order, seeksText, isFiltered: filtered.length > 0 }, window),
    ids: (limit) =>
      idsFrom(
        db,
        sql`${from(order.column)} where ${where} order by ${orderBy(order)} limit ${limit ?? null}`,
      ),
    rows: (ids, columns) => rowsById(ctx, source(columns), ids, columns),
  };
}
