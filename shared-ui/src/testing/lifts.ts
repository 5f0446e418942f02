import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  listEndpoint,
  lookupEndpoint,
  option,
} from '@precinct/shared-api';

// A made-up resource for this package's own tests, since it knows no business area.
const row = field.byId.extend({
  id: column.id(),
  contract_id: column.id(),
  code: column.text('Code'),
  status: column.status('Status', { Running: 'success', Stopped: 'danger' }),
  is_fire_lift: column.boolean('Fire lift'),
  cost: column.money('Cost'),
  inspected_at: column.instant('Inspected').nullable(),
  maker: column.text('Maker').nullable(),
  custom_fields: column.customFields(),
});

const list = listEndpoint('GET /api/lifts', {
  noun: ['lift', 'lifts'],
  access: 'order:read',
  row,
  defaultSort: { column: 'id', direction: 'asc' },
  whyNotSelectable: ({ status }) => (status === 'Running' ? 'The lift is running' : undefined),
});

export const liftsApi = {
  list,
  export: exportEndpoint(list),
  import: importEndpoints('/api/lifts/import', {
    noun: 'lifts',
    access: 'order:create',
    params: field.nothing,
  }),
  lookup: lookupEndpoint('GET /api/lifts/lookup', { summary: 'Find lifts', row: option }),
  save: endpoint('POST /api/lifts', {
    summary: 'Save a lift',
    access: 'order:create',
    input: field.byId.extend({ code: field.text(), maker: field.optionalText() }),
    output: field.byId,
  }),
  delete: bulkEndpoint('DELETE /api/lifts', { summary: 'Delete lifts', access: 'order:delete' }),
};

export type Lift = ReturnType<typeof row.parse>;

export const lift = (id: number, changes: Partial<Lift> = {}): Lift => ({
  id,
  contract_id: 1,
  code: `L${id}`,
  status: 'Stopped',
  is_fire_lift: false,
  cost: '1200.50',
  inspected_at: '2026-03-31T16:30:00Z',
  maker: null,
  custom_fields: { colour: 'Grey' },
  ...changes,
});
