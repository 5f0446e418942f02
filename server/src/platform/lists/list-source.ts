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

const CONTRACT_NAME = 'contract_name';

/** A contract has so many rows that even a filter or a sort by its name must be answered from an index. */
function withContractName<Item>(rows: Expression<Item>): Expression<Item> {
  return sql<Item>`(
    select own.*, contracts.name as ${sql.id(CONTRACT_NAME)} from ${rows} as own join contracts on contracts.id = own.contract_id
  )`;
}

export function sourceOf<Item, Params>(
  ctx: Context,
  params: Params,
  query: (ctx: Context, params: Params) => Expression<Item>,
  base?: ListBase<Params>,
): Source<Item> {
  const stored = ctx.services.schema[base?.table ?? '']?.columns ?? [];
  let whole: Expression<Item> | undefined;
  return (columns) => {
    const missing = columns?.filter((name) => !stored.includes(name));
    if (base && missing?.length === 0) return baseRows(ctx, params, base);
    if (base && missing?.every((name) => name === CONTRACT_NAME))
      return withContractName(baseRows(ctx, params, base));
    return (whole ??= query(ctx, params));
  };
}
