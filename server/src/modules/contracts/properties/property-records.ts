import { contactSitesApi, departmentCodesApi } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import {
  defineList,
  defineResource,
  given,
  readable,
  refuse,
  saveRecord,
  type Stored,
  type SystemContext,
  withinLocation,
} from '../../../platform';
import { LOCATION } from './location-columns';

export const departmentCodes = defineResource(departmentCodesApi, {
  table: 'department_codes',
  locate: withinLocation,
  list: defineList(departmentCodesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('department_codes')
      .innerJoin('contracts', 'contracts.id', 'department_codes.contract_id')
      .innerJoin('properties', 'properties.id', 'department_codes.property_id')
      .selectAll('department_codes')
      .select(LOCATION)
      .where(readable(actor, departmentCodesApi, 'department_codes', params, 'properties.lft'))
      .where(given('property_id', params.property_id)),
  ),
});

/** The code of the location with this key, or of the nearest one above it. */
export function departmentOf(key: RawBuilder<unknown>): RawBuilder<string | null> {
  return sql<string | null>`(
    select department.code from department_codes department where department.property_id = any(key_ids(${key}))
    order by array_position(key_ids(${key}), department.property_id) desc limit 1
  )`;
}

export async function departmentAt({ db }: SystemContext, lft: string): Promise<string | null> {
  return (await db.selectNoFrom(departmentOf(sql`${lft}::text`).as('code')).executeTakeFirstOrThrow()).code;
}

export const contactSites = defineResource(contactSitesApi, {
  table: 'contact_sites',
  locate: withinLocation,
  list: defineList(contactSitesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('contact_sites')
      .innerJoin('contracts', 'contracts.id', 'contact_sites.contract_id')
      .innerJoin('properties', 'properties.id', 'contact_sites.property_id')
      .selectAll('contact_sites')
      .select(LOCATION)
      .where(readable(actor, contactSitesApi, 'contact_sites', params, 'properties.lft'))
      .where(given('property_id', params.property_id)),
  ),
  save(ctx, input, before) {
    if (!input.phone && !input.email) refuse('Give a phone number or an email address', 'phone');
    return saveRecord(ctx, 'contact_sites', input, before);
  },
});

/** Those of a location and of the properties above it, nearest first. */
export function siteContactsAt({ db }: SystemContext, lft: string): Promise<Stored<'contact_sites'>[]> {
  return db
    .selectFrom('contact_sites')
    .selectAll()
    .where(sql<boolean>`property_id = any(key_ids(${lft}))`)
    .orderBy(sql`array_position(key_ids(${lft}), property_id)`, 'desc')
    .orderBy('name')
    .limit(10)
    .execute();
}
