import { permissionsFor } from '@precinct/shared-api';
import { dutyModules, usersApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import { given, holds, isStaff, lookUp, requireContract, route } from '../../../platform';

export const userLookup = route(usersApi.search, async (ctx, input) => {
  const { db, actor } = ctx;
  const { contract_id } = input;
  if (contract_id) await requireContract(ctx, contract_id);
  const kinds = Object.entries(dutyModules).flatMap(([kind, module]) =>
    permissionsFor(['user_duty', module], 'create').some((permission) => holds(actor, permission))
      ? kind
      : [],
  );
  const options = db
    .selectFrom('users')
    .innerJoin('organizations', 'organizations.id', 'users.organization_id')
    .select(['users.id', 'users.name', 'organizations.name as detail'])
    .where(sql.lit(isStaff(actor)))
    .where(
      contract_id
        ? sql<boolean>`kind <> 'tenant' and users.id in (select user_id from user_duties where contract_id = ${contract_id})`
        : sql<boolean>`kind = any(${kinds})`,
    )
    .$if(input.own_staff === true, (query) => query.where('kind', 'in', ['fm-officer', 'client']))
    .where(given('kind', input.kind))
    .where(given('organization_id', input.organization_id))
    .where(given('users.active', input.id ? undefined : true));
  return lookUp(ctx, options, input);
});
