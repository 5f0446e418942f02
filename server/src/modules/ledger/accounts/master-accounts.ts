import { masterAccountsApi } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inInstallation,
  isStaff,
  lookUp,
  type Route,
  route,
} from '../../../platform';

const masterAccounts = defineResource(masterAccountsApi, {
  table: 'master_accounts',
  locate: inInstallation,
  list: defineList(masterAccountsApi.list, ({ db, actor }) =>
    db
      .selectFrom('master_accounts')
      .selectAll()
      .where(sql.lit(isStaff(actor))),
  ),
});

export const masterAccountRoutes: Route[] = [
  ...masterAccounts.routes,
  route(masterAccountsApi.search, (ctx, input) =>
    lookUp(
      ctx,
      ctx.db
        .selectFrom('master_accounts')
        .select(['id', 'name', 'account_type as detail'])
        .where(sql.lit(isStaff(ctx.actor))),
      input,
    ),
  ),
];
