import { z } from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  listEndpoint,
  lookupEndpoint,
  option,
} from '../core';

const row = z.object({
  id: column.id(),
  facility_id: column.text('Garuda id'),
  name: column.text('Facility'),
  address: column.text('Address').nullable(),
  status: column.text('Status in Garuda'),
  contract_id: column.id().nullable(),
  contract_name: column.text('Contract').nullable(),
  property_id: column.id().nullable(),
  lft: column.text().nullable(),
  root_path: column.text('Property').nullable(),
  inspection_count: column.number('Inspections'),
  last_inspected_at: column.instant('Last inspection').nullable(),
});

export type DroneFacility = z.output<typeof row>;

/** A contract's list also has the facilities that are linked to nothing yet. */
const params = z.object({ contract_id: field.id.optional() });

const list = listEndpoint('GET /api/garuda/facilities', {
  noun: ['facility', 'facilities'],
  access: 'drone_inspection:read',
  row,
  params,
  defaultSort: { column: 'name', direction: 'asc' },
  whyNotSelectable: ({ property_id }) => (property_id ? undefined : 'It is linked to no property'),
});

export const droneFacilitiesApi = {
  list,
  export: exportEndpoint(list),
  link: endpoint('POST /api/garuda/facilities', {
    summary: 'Link a property to a facility. Without one, a facility is made in Garuda from the property',
    access: 'drone_inspection:create',
    input: z.object({ contract_id: field.id, property_id: field.id, id: field.optional(field.id) }),
    output: row,
  }),
  unlink: bulkEndpoint('DELETE /api/garuda/facilities', {
    summary: 'Unlink facilities from their properties. They stay in Garuda',
    access: 'drone_inspection:delete',
    params,
  }),
  search: lookupEndpoint('GET /api/garuda/facilities/search', {
    summary: 'Find a facility that is linked to a property',
    row: option,
  }),
};
