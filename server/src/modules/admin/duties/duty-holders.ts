import type { LookupQuery, Option, Page } from '@precinct/shared-api';
import { dutiesApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  type Context,
  given,
  isStaff,
  lookUp,
  requireContract,
  requireLocation,
  type Route,
  route,
} from '../../../platform';

interface HolderQuery extends LookupQuery {
  contract_id: number;
  role_id?: number;
  permission?: string;
  property_id?: number;
}

async function findHolders(ctx: Context, query: HolderQuery): Promise<Page<Option>> {
  const { contract_id, role_id, permission, property_id } = query;
  await requireContract(ctx, contract_id);
  const place = property_id ? await requireLocation(ctx, contract_id, property_id) : undefined;
  const holders = ctx.db
    .selectFrom('user_duties as duty')
    .leftJoin('properties', 'properties.id', 'duty.property_id')
    .select('user_id')
    .where('duty.contract_id', '=', contract_id)
    .where(given('role_id', role_id))
    .$if(permission !== undefined, (duties) =>
      duties.where(
        sql<boolean>`role_id in (select role_id from role_permissions where permission = ${permission})`,
      ),
    )
    .$if(place !== undefined, (duties) =>
      duties.where(sql<boolean>`starts_with(${place?.lft}, coalesce(properties.lft, ''))`),
    );
  const options = ctx.db
    .selectFrom('users')
    .select(['id', 'name', 'designation as detail'])
    .where(sql<boolean>`${sql.lit(isStaff(ctx.actor))} and active and kind <> 'tenant'`)
    .where('id', 'in', holders);
  return lookUp(ctx, options, query);
}

export const holderRoutes: Route[] = [
  route(dutiesApi.holders, findHolders),
  route(dutiesApi.atLocation, findHolders),
  route(dutiesApi.withJobAccess, (ctx, query) => findHolders(ctx, { ...query, permission: 'job_list:read' })),
];
