import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import { type LogTableSummary, purgingApi } from '@precinct/shared-api/platform';
import { type RawBuilder, sql } from 'kysely';
import { authorizeEverywhere } from '../access/installation';
import type { Context } from '../context';
import { refuse } from '../errors';
import { type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { audit } from '../records/audit';
import { withIds } from '../records/update-all';
import type { LogTable } from './log-table';

type PurgeInput = ParsedInputOf<typeof purgingApi.purge>;

const logNamed = ({ services: { logs } }: Context, name: string): LogTable =>
  logs.find(({ table }) => table === name) ??
  refuse(`Only these tables can be purged: ${logs.map(({ table }) => table).join(', ')}`, 'table_name');

const rowsOf = ({
  table,
  at,
  summary,
  isFinished,
}: LogTable): RawBuilder<{ id: number; at: string; summary: string }> =>
  sql`(select id, ${sql.id(at)} as at, ${summary} as summary from ${sql.table(table)} where ${isFinished ?? sql`true`})`;

const logRows = defineList(purgingApi.list, (ctx, { table_name }) => rowsOf(logNamed(ctx, table_name)));

async function purge(
  ctx: Context,
  { table_name, ids, filter, except = [], is_delete_all }: PurgeInput,
): Promise<BulkResult> {
  await authorizeEverywhere(ctx, 'table_purging:delete');
  const { table, title } = logNamed(ctx, table_name);
  const byFilter = is_delete_all || filter !== undefined;
  if (!byFilter && !ids?.length) refuse('Please select a item');
  const chosen = byFilter ? sql`not ${withIds(except)}` : withIds(ids ?? []);
  const matching = await logRows.matching(ctx, { table_name, filter });
  const { numAffectedRows } =
    await sql`delete from ${sql.table(table)} where id in (select id from ${matching} as rows where ${chosen})`.execute(
      ctx.db,
    );
  const total = Number(numAffectedRows);
  if (total > 0) await audit(ctx, [{ action: 'purge', table, name: title, after: { rows_deleted: total } }]);
  return { total, skipped: [] };
}

export const purgeRoutes: Route[] = [
  route(purgingApi.tables, async (ctx) => {
    await authorizeEverywhere(ctx, 'table_purging:read');
    const summaries: LogTableSummary[] = [];
    for (const log of ctx.services.logs) {
      const { rows } = await sql<
        Pick<LogTableSummary, 'total' | 'oldest'>
      >`select count(*) as total, min(at) as oldest from ${rowsOf(log)} as rows`.execute(ctx.db);
      summaries.push(
        ...rows.map((figures) => ({ table_name: log.table, title: log.title, note: log.note, ...figures })),
      );
    }
    return summaries;
  }),
  route(purgingApi.list, async (ctx, input) => {
    await authorizeEverywhere(ctx, 'table_purging:read');
    return logRows.page(ctx, input);
  }),
  route(purgingApi.purge, purge, { writesInBulk: true }),
];
