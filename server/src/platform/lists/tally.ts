import type { ListQuery } from '@precinct/shared-api';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import type { Job } from '../jobs/job-queue';
import { compileFilter } from './compile-filter';
import { type Columns, filteredColumns } from './filter-zone';
import { baseRows, type ListBase } from './list-source';

/** A table's rows, counted beforehand by triggers in a few groups. It makes the total of a million rows exact and instant. */
export interface Tally<Params> {
  table: string;
  /** What its rows are grouped by, of the columns that a filter can name. */
  columns: readonly string[];
  /** Whether the list's condition names only columns that the tally has, leaving aside duties in a subtree. */
  answers: (ctx: Context, params: Params) => boolean;
}

/** The total, if a tally can give it. Contracts on which the actor has a duty in a subtree are counted row by row. */
export async function talliedTotal<Params>(
  ctx: Context,
  columns: Columns,
  base: ListBase<Params>,
  params: Params & ListQuery,
): Promise<number | undefined> {
  const [{ actor }, { tally }, { filter = {} }] = [ctx, base, params];
  if (
    !tally?.answers(ctx, params) ||
    !filteredColumns([filter]).every((name) => tally.columns.includes(name))
  )
    return undefined;

  const divided = new Set(
    actor.isSuper ? [] : actor.grants.filter(({ lft }) => lft !== null).map(({ contractId }) => contractId),
  );
  const wanted = compileFilter(columns, filter, 'UTC');
  const matching = (isDivided: boolean, table?: string): RawBuilder<unknown> => {
    const grants = actor.grants.filter(({ contractId }) => divided.has(contractId) === isDivided);
    return sql`${baseRows({ ...ctx, actor: { ...actor, grants } }, params, base, table)} as rows where ${wanted}`;
  };
  const rest = divided.size > 0 ? sql`(select count(*) from ${matching(true)})` : sql`0`;
  const { rows } = await sql<{ total: number }>`
    select (select coalesce(sum(tally), 0) from ${matching(false, tally.table)}) + ${rest} as total
  `.execute(ctx.db);
  return rows[0]?.total;
}

/** Each write adds rows to a tally, and this folds them into one for each group. */
export function foldTally(table: string): Job {
  return {
    name: `fold-${table.replaceAll('_', '-')}`,
    cron: '*/5 * * * *',
    async run({ db, services }) {
      const groups = services.schema[table]?.columns.filter((name) => name !== 'tally') ?? [];
      const columns = sql.join(groups.map((name) => sql.id(name)));
      await sql`
        with taken as (delete from ${sql.table(table)} returning *)
        insert into ${sql.table(table)} (${columns}, tally)
        select ${columns}, sum(tally) from taken group by ${columns} having sum(tally) <> 0
      `.execute(db);
    },
  };
}
