import {
  propertiesApi,
  type Property,
  type PropertyDetails,
  propertyDetails,
} from '@precinct/shared-api/contracts';
import { type Expression, sql } from 'kysely';
import { type Context, defineList, given, inBranch, locationScope } from '../../../platform';
import { departmentOf } from './property-records';
import { currentVersion } from './property-versions';

type Stored = Exclude<keyof PropertyDetails, 'lettable'>;

const STORED = (Object.keys(propertyDetails.shape).filter((key) => key !== 'lettable') as Stored[]).map(
  (key) => `properties.${key}` as const,
);

export const propertyRows = (
  ctx: Context,
  { contract_id, within }: { contract_id?: number; within?: number },
): Expression<Property & { contract_name: string }> =>
  ctx.db
    .selectFrom('properties')
    .innerJoin('contracts', 'contracts.id', 'properties.contract_id')
    .leftJoin('properties as parent', 'parent.id', 'properties.parent_id')
    .select(['properties.id', 'properties.version', 'properties.contract_id', 'properties.parent_id'])
    .select(['properties.lft', 'properties.root_path', 'parent.root_path as parent_path', ...STORED])
    .select([
      sql<boolean>`coalesce(${currentVersion(ctx, 'lettable')}, properties.lettable)`.as('lettable'),
      sql<string | null>`${currentVersion(ctx, 'configured_as')}`.as('configured_as'),
      departmentOf(sql`properties.lft`).as('department_code'),
    ])
    .select('contracts.name as contract_name')
    .where(given('properties.contract_id', contract_id))
    .where(inBranch('properties.lft', within))
    .where(locationScope(ctx.actor, 'properties:read'));

export const propertyList = defineList(propertiesApi.list, propertyRows);
