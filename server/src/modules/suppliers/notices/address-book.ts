import { lmuContactsApi } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inContract,
  readable,
  type Route,
  saveRecord,
  staffLookup,
  withinLocation,
} from '../../../platform';
import { requireSupplier } from '../../contracts';

const contactList = defineList(lmuContactsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('lmu_contacts')
    .innerJoin('contracts', 'contracts.id', 'lmu_contacts.contract_id')
    .leftJoin('properties', 'properties.id', 'lmu_contacts.property_id')
    .leftJoin('organizations as supplier', 'supplier.id', 'lmu_contacts.supplier_id')
    .selectAll('lmu_contacts')
    .select([
      'contracts.name as contract_name',
      'properties.name as property_name',
      'lft',
      'supplier.name as supplier_name',
    ])
    .where(readable(actor, lmuContactsApi, 'lmu_contacts', params)),
);

export const lmuContacts = defineResource(lmuContactsApi, {
  table: 'lmu_contacts',
  list: contactList,
  // A contact hears of all within their location, so it takes a duty that covers as much.
  locate: (ctx, { contract_id, property_id }) =>
    property_id ? withinLocation(ctx, { contract_id, property_id }) : inContract(ctx, { contract_id }),
  async save(ctx, input, before) {
    if (input.supplier_id) await requireSupplier(ctx, input.contract_id, input.supplier_id);
    return saveRecord(ctx, 'lmu_contacts', input, before);
  },
});

export const contactRoutes: Route[] = [
  ...lmuContacts.routes,
  staffLookup(lmuContactsApi.search, (db) =>
    db
      .selectFrom('lmu_contacts')
      .select([
        'id',
        'name',
        'contract_id',
        'active',
        sql<string | null>`concat_ws(' · ', company, email)`.as('detail'),
      ]),
  ),
];
