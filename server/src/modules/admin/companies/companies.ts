import { companiesApi, type Company } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  type Actor,
  type Condition,
  defineList,
  defineResource,
  given,
  holds,
  inInstallation,
  isStaff,
  lookUp,
  refuse,
  type Route,
  route,
  saveRecord,
} from '../../../platform';

const KIND = sql<
  Company['kind']
>`case when is_supplier then 'Supplier' when is_client then 'Client' else 'Agent' end`;

function visibleTo(actor: Actor): Condition {
  return isStaff(actor) && holds(actor, 'companies:read')
    ? sql<boolean>`true`
    : sql<boolean>`id = ${actor.organizationId}`;
}

const companies = defineResource(companiesApi, {
  table: 'organizations',
  list: defineList(companiesApi.list, ({ db, actor }) =>
    db.selectFrom('organizations').selectAll().select(KIND.as('kind')).where(visibleTo(actor)),
  ),
  locate: inInstallation,
  save(ctx, input, before) {
    if (input.is_supplier && input.is_client)
      refuse('A company is a client or a supplier, not both', 'is_supplier');
    return saveRecord(ctx, 'organizations', input, before);
  },
});

export const companyRoutes: Route[] = [
  ...companies.routes,
  route(companiesApi.search, (ctx, input) => {
    const options = ctx.db
      .selectFrom('organizations')
      .select(['id', 'name', KIND.as('detail')])
      .where(visibleTo(ctx.actor))
      .where(given('is_supplier', input.is_supplier))
      .where(given('active', input.id ? undefined : true));
    return lookUp(ctx, options, input);
  }),
];
