import * as z from 'zod';
import { column, endpoint, field, listEndpoint, lookupEndpoint, option } from '../core';

export const recurrenceUnits = ['day', 'week', 'month', 'year'] as const;
export type RecurrenceUnit = (typeof recurrenceUnits)[number];

const row = z.object({
  id: column.id(),
  name: column.text('Name'),
  every: column.number('Every'),
  unit: column.choice('Unit', recurrenceUnits),
});

export type RecurringMode = z.output<typeof row>;

/** How often work recurs. All contracts share them, so they are only ever added to. */
export const recurringModesApi = {
  list: listEndpoint('GET /api/sor-recurring-modes', {
    noun: ['recurring mode', 'recurring modes'],
    access: 'signed-in',
    row,
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  create: endpoint('POST /api/sor-recurring-modes', {
    summary: 'Add a recurring mode',
    access: 'sor:create',
    alsoOpenTo: [
      'client_contract_program:create',
      'maintenance_program:create',
      'maintenance_standard:create',
    ],
    input: z.object({
      name: field.text(60),
      every: field.wholeNumber(1, 999),
      unit: field.oneOf(recurrenceUnits),
    }),
    output: row,
  }),
  search: lookupEndpoint('GET /api/sor-recurring-modes/search', {
    summary: 'Find a recurring mode',
    row: option,
  }),
};
