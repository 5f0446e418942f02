import { companiesApi, type Company, type CompanyDetail } from '@precinct/shared-api/admin';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Actor,
  addressOf,
  anywhere,
  type Condition,
  type Context,
  type Db,
  defineList,
  defineResource,
  given,
  holds,
  inInstallation,
  isStaff,
  lookUp,
  onWholeContract,
  refuse,
  type Route,
  route,
  saveRecord,
  scope,
  type Tables,
} from '../../../platform';
import { lockSuperUsers } from '../users/account-reach';

const KIND = sql<
  Company['kind']
>`case when is_supplier then 'Supplier' when is_client then 'Client' else 'Agent' end`;

export function companyScope(actor: Actor, column = 'organizations.id'): Condition {
  return given(column, isStaff(actor) && holds(actor, 'companies:read') ? undefined : actor.organizationId);
}

export const companyList = defineList(companiesApi.list, ({ db, actor }, { kind }) =>
  db
    .selectFrom('organizations')
    .selectAll()
    .select([
      KIND.as('kind'),
      addressOf('organization_id', 'organizations.id', 'is_mailing').as('address'),
      sql<number>`(select count(*) from users where organization_id = organizations.id and users.active)`.as(
        'user_count',
      ),
    ])
    .where(companyScope(actor))
    .where(kind ? sql<boolean>`${KIND} = ${kind}` : sql.lit(true)),
);

function contractsOf(
  db: Db,
  id: number,
): SelectQueryBuilder<Tables, 'contracts', CompanyDetail['contracts'][number]> {
  return db
    .selectFrom('contracts')
    .select(['id', 'code', 'name', 'status'])
    .where(
      sql<boolean>`(client_id = ${id} or id in (select contract_id from vendor_linkings where supplier_id = ${id}))`,
    )
    .orderBy('name');
}

/** It decides whether the company's users can sign in, on every contract that they work on. */
async function checkMaySwitch(ctx: Context, id: number): Promise<void> {
  if (id === ctx.actor.organizationId) refuse('You cannot deactivate your own company', 'active');
  await lockSuperUsers(ctx);
  if (ctx.actor.isSuper) return;
  const beyond = sql`not ${onWholeContract(ctx.actor, 'companies:update', 'user_duties.contract_id')}`;
  const stranger = await ctx.db
    .selectFrom('users')
    .select('id')
    .where('organization_id', '=', id)
    .where(sql<boolean>`(is_super or id in (select user_id from user_duties where ${beyond}))`)
    .executeTakeFirst();
  if (stranger)
    refuse('Some of its users work beyond the contracts that you administer. Ask a super user', 'active');
}

const companies = defineResource(companiesApi, {
  table: 'organizations',
  list: companyList,
  locate: inInstallation,
  detail: async ({ db, actor }, row) => ({
    ...row,
    contracts: await contractsOf(db, row.id)
      .where(scope(actor, 'any-duty', { contract: 'id', subtree: anywhere, supplier: 'all' }))
      .execute(),
  }),
  async save(ctx, input, before) {
    if (input.is_supplier && input.is_client)
      refuse('A company is a client or a supplier, not both', 'is_supplier');
    if (before && before.active !== input.active) await checkMaySwitch(ctx, before.id);
    return saveRecord(ctx, 'organizations', input, before);
  },
});

export const companyRoutes: Route[] = [
  ...companies.routes,
  route(companiesApi.all, (ctx, input) => companyList.page(ctx, { ...input, limit: input.limit ?? -1 })),
  route(companiesApi.search, (ctx, input) => {
    const options = ctx.db
      .selectFrom('organizations')
      .select(['id', 'name', KIND.as('detail')])
      .where(companyScope(ctx.actor))
      .where(given('is_supplier', input.is_supplier))
      .where(given('active', input.id ? undefined : true));
    return lookUp(ctx, options, input);
  }),
];
