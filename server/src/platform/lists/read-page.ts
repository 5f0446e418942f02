import type { ColumnInfo } from '@precinct/shared-api';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../db/tables';

type Sql = RawBuilder<unknown>;

export interface Order {
  column: string;
  info: ColumnInfo;
  isDescending: boolean;
}

export interface PageWindow {
  offset: number;
  limit: number;
  /** The list's total, if it is known already. */
  total?: number;
}

export interface PageIds {
  ids: number[];
  total: number;
}

export interface View {
  /** The rows on the alias `rows`, with the filter's columns and these. */
  from: (...columns: string[]) => Sql;
  where: Sql;
  order: Order;
  isFiltered: boolean;
  /** The filter has text to find, which reads every row and mostly finds few. */
  seeksText: boolean;
}

/** So many matches are sorted in the pass that finds them. */
const FEW = 2_000;

const PLAIN_WORD = /^[A-Z][a-z-]+$/;

/** Choices are stored in the database's own collation. Plain words sort alike in all, and then an index can serve. */
function sortKey(column: string, { choices = [] }: ColumnInfo): Sql {
  const key = sql.id('rows', column);
  return choices.every((choice) => PLAIN_WORD.test(choice)) ? key : sql`${key}::text collate natural_order`;
}

/** Empty cells come last, whichever the direction. Reading from the end turns all of it round. */
export function orderBy({ column, info, isDescending }: Order, fromEnd = false): Sql {
  const direction = sql.raw(isDescending === fromEnd ? 'asc' : 'desc');
  // On a column that is never null, this would only keep an index from being read backwards.
  const nulls = sql.raw(info.nullable ? `nulls ${fromEnd ? 'first' : 'last'}` : '');
  return sql`${sortKey(column, info)} ${direction} ${nulls}, rows.id ${direction}`;
}

/** As JSON, which is parsed in a small part of the time that an array takes. */
export async function idsFrom(db: Db, query: Sql): Promise<number[]> {
  const { rows } = await sql<{
    ids: number[];
  }>`select to_json(array(select rows.id from ${query})) as ids`.execute(db);
  return rows[0]?.ids ?? [];
}

/** All the matches in order, unless there are more than a few. */
async function fewIds(db: Db, { from, where, order }: View): Promise<number[] | undefined> {
  const kept = sql.join([...new Set(['id', order.column])].map((name) => sql.id('rows', name)));
  const found = sql`(select ${kept} from ${from(order.column)} where ${where} limit ${sql.lit(FEW + 1)})`;
  const ids = await idsFrom(db, sql`${found} as rows order by ${orderBy(order)}`);
  return ids.length > FEW ? undefined : ids;
}

/**
 * The total, and a condition that every match meets. A filter often keeps one end of a list that is sorted by time, as
 * a status does. The first and last dates that match save walking the index from the other end.
 */
async function survey(
  db: Db,
  { from, where, order, isFiltered }: View,
): Promise<{ total: number; span?: Sql }> {
  const key = sql.id('rows', order.column);
  const hasSpan = isFiltered && !order.info.nullable && ['date', 'instant'].includes(order.info.kind);
  const { rows } = await sql<{ total: number; ends?: [string, string] }>`
    select count(*) as total ${hasSpan ? sql`, array[min(${key})::text, max(${key})::text] as ends` : sql``}
    from ${hasSpan ? from(order.column) : from()} where ${where}
  `.execute(db);
  const { total = 0, ends } = rows[0] ?? {};
  return { total, span: ends && sql`${key} between ${sql.lit(ends[0])} and ${sql.lit(ends[1])}` };
}

/** The ids from place `start` up to `end`, counted from the first row or from the last. */
async function sliceOf(
  db: Db,
  { from, where, order }: View,
  fromEnd: boolean,
  [start, end]: [number, number],
): Promise<number[]> {
  const { column, info } = order;
  const key = sql.id('rows', column);
  const read = (condition: Sql, sorted: Sql, [skip, stop] = [start, end]): Promise<number[]> =>
    idsFrom(
      db,
      sql`${from(column)} where ${where} and ${condition} order by ${sorted} limit ${sql.lit(stop - skip)} offset ${sql.lit(skip)}`,
    );
  const readAll = (): Promise<number[]> => read(sql`true`, orderBy(order, fromEnd));
  if (info.nullable ? fromEnd : info.kind !== 'text') return readAll();

  // Filled cells are read apart from empty ones. That lets one index serve both directions, even a joined table's.
  const ids = await read(
    sql`${key} is not null`,
    orderBy({ ...order, info: { ...info, nullable: false } }, fromEnd),
  );
  if (ids.length === end - start || !info.nullable) return ids;
  if (ids.length === 0 && start > 0) return readAll();
  // Of `is null` on a joined column, the planner expects hardly a row.
  const byId = sql`rows.id ${sql.raw(order.isDescending ? 'desc' : 'asc')}`;
  return [...ids, ...(await read(sql`num_nulls(${key}) > 0`, byId, [0, end - start - ids.length]))];
}

/** A page's ids with the exact total. A page in the second half is read from the end, so the last costs what the first does. */
export async function readPage(
  db: Db,
  view: View,
  { offset, limit, total: known }: PageWindow,
): Promise<PageIds> {
  const few = view.seeksText && known === undefined ? await fewIds(db, view) : undefined;
  if (few) return { ids: few.slice(offset, offset + limit), total: few.length };

  const { total, span = sql`true` } = known === undefined ? await survey(db, view) : { total: known };
  const end = Math.min(offset + limit, total);
  if (offset >= end) return { ids: [], total };
  // The planner takes any text for rare, and this is not. Of an opaque condition it expects a third of the rows.
  const where = view.seeksText ? sql`(${view.where})::int > 0` : view.where;
  const narrowed = { ...view, where: sql`${where} and ${span}` };
  if (total - end >= offset) return { ids: await sliceOf(db, narrowed, false, [offset, end]), total };
  return { ids: (await sliceOf(db, narrowed, true, [total - end, total - offset])).reverse(), total };
}
