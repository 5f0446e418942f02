import type { ParsedInputOf } from '@precinct/shared-api';
import { type Address, addressesApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  authorizeForInstallation,
  type Context,
  defineList,
  defineResource,
  deleteRecords,
  given,
  lockRecord,
  type Owner,
  refuse,
  type Route,
  saveRecord,
  updateRecord,
} from '../../../platform';
import { lockAccount } from '../users/account-reach';
import { seesAllUsers, userScope } from '../users/user-list';
import { companyList, companyScope } from './companies';

type AddressOwner = Pick<Address, 'organization_id' | 'user_id'>;

const addressList = defineList(addressesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('addresses')
    .leftJoin('organizations', 'organizations.id', 'addresses.organization_id')
    .leftJoin('users', 'users.id', 'addresses.user_id')
    .selectAll('addresses')
    .select(sql<string>`coalesce(organizations.name, users.name)`.as('owner_name'))
    .where(
      sql<boolean>`case when users.id is null then ${companyScope(actor)} else ${userScope(actor, seesAllUsers(actor))} end`,
    )
    .where(given('addresses.organization_id', params.organization_id))
    .where(given('addresses.user_id', params.user_id)),
);

/** Its row is held, so that two addresses cannot both become the mailing one. */
async function lockOwner(ctx: Context, { organization_id, user_id }: AddressOwner): Promise<Owner> {
  if (user_id && !organization_id) await lockAccount(ctx, { id: user_id }, 'users:update');
  else if (organization_id && !user_id) {
    await companyList.one(ctx, { id: organization_id });
    authorizeForInstallation(ctx.actor, 'companies:update');
    await lockRecord(ctx, 'organizations', { id: organization_id });
  } else refuse('An address belongs to one company or to one user');
  return {};
}

function lineOf(address: ParsedInputOf<typeof addressesApi.create>): string {
  const { street_no, street_name, unit_no, building_name, address_line } = address;
  if (street_name)
    return [[street_no, street_name].filter(Boolean).join(' '), unit_no, building_name]
      .filter(Boolean)
      .join(', ');
  const hasParts = Boolean(street_no ?? unit_no ?? building_name);
  return address_line && !hasParts ? address_line : refuse('Give the street', 'street_name');
}

const addresses = defineResource(addressesApi, {
  table: 'addresses',
  list: addressList,
  locate: lockOwner,
  whyNot: () => undefined,
  async save(ctx, input, before) {
    const stored = await ctx.db
      .selectFrom('addresses')
      .selectAll()
      .where(
        input.user_id
          ? given('user_id', input.user_id)
          : given('organization_id', input.organization_id ?? 0),
      )
      .where('id', '!=', before?.id ?? 0)
      .execute();
    for (const mark of ['is_mailing', 'is_billing'] as const) {
      const marked = stored.find((other) => other[mark] && input[mark]);
      if (marked) await updateRecord(ctx, 'addresses', { id: marked.id }, { [mark]: false });
    }
    return saveRecord(ctx, 'addresses', { ...input, address_line: lineOf(input) }, before);
  },
  async remove(ctx, rows) {
    for (const row of rows) await lockOwner(ctx, row);
    return deleteRecords(ctx, 'addresses', rows);
  },
});

export const addressRoutes: Route[] = addresses.routes;
