import { importLogsApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { scope } from '../access/scope';
import { type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';

const logs = defineList(importLogsApi.list, ({ db, actor }) =>
  db
    .selectFrom('import_logs as log')
    .innerJoin('users', 'users.id', 'log.user_id')
    .leftJoin('contracts', 'contracts.id', 'log.contract_id')
    .selectAll('log')
    .select(['users.name as user_name', 'contracts.name as contract_name', 'contracts.time_zone'])
    .where(
      scope(actor, 'import_logs:read', {
        contract: 'log.contract_id',
        // A log quotes its file, which may reach beyond a subtree.
        subtree: () => sql<boolean>`log.user_id = ${actor.id}`,
        supplier: 'users.organization_id',
      }),
    ),
);

const problems = defineList(importLogsApi.problems, ({ db }, { import_log_id }) =>
  db.selectFrom('import_problems').selectAll().where('import_log_id', '=', import_log_id),
);

export const importLogRoutes: Route[] = [
  route(importLogsApi.list, logs.page),
  route(importLogsApi.export, logs.export),
  route(importLogsApi.get, logs.one),
  route(importLogsApi.problems, async (ctx, input) => {
    await logs.one(ctx, { id: input.import_log_id });
    return problems.page(ctx, input);
  }),
  route(importLogsApi.exportProblems, async (ctx, input) => {
    await logs.one(ctx, { id: input.import_log_id });
    return problems.export(ctx, input);
  }),
];
