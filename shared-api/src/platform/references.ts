import { z } from 'zod';
import { column, field, lookupEndpoint, option, resourceEndpoints } from '../core';

/** Each table, and the pickers that it feeds. */
export const referenceTables = {
  cancel_reason: { title: 'Cancellation reasons', feeds: 'Cancelling a work order' },
  unit: { title: 'Units of measurement', feeds: 'Rates and meters' },
  department: { title: 'Departments', feeds: 'Users and their profiles' },
  designation: { title: 'Designations', feeds: 'Users and their profiles' },
} as const;

export type ReferenceList = keyof typeof referenceTables;
export const referenceLists = Object.keys(referenceTables) as ReferenceList[];

const list = field.oneOf(referenceLists);

const row = z.object({
  id: column.id(),
  version: column.number(),
  list,
  name: column.text('Value'),
  active: column.boolean('Offered'),
});

export type ReferenceValue = z.output<typeof row>;

const resource = resourceEndpoints('/api/references', {
  noun: ['reference value', 'reference values'],
  modules: [],
  masterModule: 'reference_table',
  row,
  params: z.object({ list: list.optional() }),
  defaultSort: { column: 'name', direction: 'asc' },
  fixed: { list },
  details: { name: field.text(), active: field.flag(true) },
});

export const referencesApi = {
  ...resource,
  /** Pickers read it too. */
  list: { ...resource.list, access: 'signed-in' as const },
  search: lookupEndpoint('GET /api/references/search', {
    summary: 'Find a value of a reference table',
    row: option,
    params: z.object({ list }),
  }),
};
