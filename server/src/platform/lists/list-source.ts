import { type Expression, sql } from 'kysely';
import type { Condition } from '../access/scope';
import type { Context } from '../context';
import type { Tally } from './tally';

/**
 * The table of a long list, and the list's whole condition on it. What needs only that table's columns leaves the joins
 * out. PostgreSQL 15 drops a needless join by itself, but still reads its key, so that no index answers alone.
 */
export interface ListBase<Params> {
  table: string;
  /** What the condition calls the table, if not by its name. */
  alias?: string;
  where: (ctx: Context, params: Params) => Condition;
  tally?: Tally<Params>;
}

/** A list's rows, with at least these columns. Left out, all of them. */
export type Source<Item> = (columns?: readonly string[]) => Expression<Item>;

export function baseRows<Item, Params>(
  ctx: Context,
  params: Params,
  base: ListBase<Params>,
  table = base.table,
): Expression<Item> {
  return sql<Item>`(select * from ${sql.table(table)} as ${sql.id(base.alias ?? base.table)} where ${base.where(ctx, params)})`;
}

export function sourceOf<Item, Params>(
  ctx: Context,
  params: Params,
  query: (ctx: Context, params: Params) => Expression<Item>,
  base?: ListBase<Params>,
): Source<Item> {
  const stored = ctx.services.schema[base?.table ?? '']?.columns ?? [];
  let whole: Expression<Item> | undefined;
  return (columns) =>
    base && columns?.every((name) => stored.includes(name))
      ? baseRows(ctx, params, base)
      : (whole ??= query(ctx, params));
}
