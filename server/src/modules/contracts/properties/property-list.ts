import { propertiesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import { defineList, locationScope } from '../../../platform';

export const propertyList = defineList(propertiesApi.list, ({ db, actor }, { contract_id, within }) =>
  db
    .selectFrom('properties')
    .leftJoin('properties as parent', 'parent.id', 'properties.parent_id')
    .selectAll('properties')
    .select('parent.root_path as parent_path')
    .where('properties.contract_id', '=', contract_id)
    .$if(within !== undefined, (query) =>
      query.where(
        sql<boolean>`starts_with(properties.lft, (select lft from properties where id = ${within}))`,
      ),
    )
    .where(locationScope(actor, 'properties:read')),
);
