import {
  masterCategoriesApi,
  type ServiceCategory,
  serviceCategoriesApi,
} from '@precinct/shared-api/contracts';
import { type Expression, sql } from 'kysely';
import { type Context, defineList, inBranch, isMaster, ownedRows } from '../../../platform';

interface Owned {
  contract_id?: number;
  is_master?: boolean;
  root_id?: number;
}

function categories({ db, actor }: Context, params: Owned): Expression<ServiceCategory> {
  return db
    .selectFrom('service_categories')
    .selectAll()
    .select(isMaster('service_categories'))
    .select(
      sql<string | null>`(
        select string_agg(name, '; ' order by name) from fault_types where service_category_id = service_categories.id and active
      )`.as('fault_types'),
    )
    .where(ownedRows(actor, serviceCategoriesApi, 'service_categories', params))
    .where(inBranch('tree_key', params.root_id));
}

export const contractCategories = defineList(serviceCategoriesApi.list, categories);
export const masterCategories = defineList(masterCategoriesApi.list, (ctx) =>
  categories(ctx, { is_master: true }),
);
export const everyCategory = defineList(masterCategoriesApi.list, (ctx, params: Owned) =>
  categories(ctx, params),
);

/** It and all its parents are active. */
export const isOffered = (alias: string): Expression<boolean> =>
  sql<boolean>`not exists (select from service_categories up where up.id = any(key_ids(${sql.ref(`${alias}.tree_key`)})) and not up.active)`;
