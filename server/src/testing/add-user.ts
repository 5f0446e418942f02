import { everyPermission, type Permission } from '@precinct/shared-api';
import type { Insertable } from 'kysely';
import type { CompanyKey } from '../demo/people';
import { insertRecord, type Tables } from '../platform';
import { NOW } from './stores';
import type { TestApi } from './use-precinct';

interface NewDuty {
  /** Those of a role made for this duty alone. */
  permissions?: Permission[];
  /** Harbourside Estate, unless given. */
  contract_id?: number;
  property_id?: number;
}

type NewUser = NewDuty & Partial<Insertable<Tables['users']>> & { company?: CompanyKey };

let count = 0;

export async function addDuty(api: TestApi, user_id: number, duty: NewDuty) {
  const { permissions = everyPermission, contract_id = api.ids.contract.harbour, property_id } = duty;
  const ctx = api.precinct.newContext();
  const { id: role_id } = await insertRecord(ctx, 'roles', { name: `Role ${++count}` });
  const grants = permissions.map((permission) => ({ role_id, permission }));
  if (grants.length > 0) await api.db.insertInto('role_permissions').values(grants).execute();
  await insertRecord(ctx, 'user_duties', { user_id, contract_id, role_id, property_id });
  return role_id;
}

/** A user with the demo password and one duty, which has every permission unless some are named. */
export async function addUser(
  api: TestApi,
  { permissions, contract_id, property_id, company = 'agent', ...details }: NewUser = {},
) {
  const person = `user${++count}`;
  const email = `${person}@precinct.test`;
  const { id } = await insertRecord(api.precinct.newContext(), 'users', {
    name: person,
    email,
    kind: 'client',
    organization_id: api.ids.company[company],
    ...details,
  });
  const { password_hash } = await api.db
    .selectFrom('credentials')
    .select('password_hash')
    .where('user_id', '=', await api.userId('admin'))
    .executeTakeFirstOrThrow();
  await api.db
    .insertInto('credentials')
    .values({ user_id: id, password_hash, password_changed_at: NOW })
    .execute();
  const roleId = await addDuty(api, id, { permissions, contract_id, property_id });
  return { id, person, email, roleId, client: api.as(person) };
}
