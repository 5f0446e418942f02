import * as z from 'zod';
import { recordColumns } from '../contracts/places';
import { column, field, lookupEndpoint, option, resourceEndpoints } from '../core';

const row = z.object({
  ...recordColumns,
  code: column.text('Tax code'),
  name: column.text('Name'),
  /** Null: no version is in force yet. */
  rate: column.decimal('Rate today (%)').nullable(),
  effective_date: column.date('Since').nullable(),
  version_count: column.number('Versions'),
  /** TX and NR are what a line takes unless another is chosen, so they stay. */
  is_built_in: column.boolean(),
});

const detail = row.extend({
  versions: z.array(
    z.object({ id: z.number(), effective_date: z.string(), rate: z.string(), is_used: z.boolean() }),
  ),
});

export type TaxCodeRow = z.output<typeof row>;
export type TaxCode = z.output<typeof detail>;

const version = z.object({ effective_date: field.date, rate: field.percent });

export const taxApi = {
  ...resourceEndpoints('/api/tax-versioning', {
    noun: ['tax code', 'tax codes'],
    modules: [],
    masterModule: 'tax_and_versioning',
    row,
    detail,
    defaultSort: { column: 'code', direction: 'asc' },
    whyNotSelectable: ({ is_built_in }) => (is_built_in ? 'Documents take this code by default' : undefined),
    fixed: { code: field.text(10) },
    /** A version that documents have used can be neither changed nor left out. */
    details: { name: field.text(100), versions: field.list(version, 50).min(1, 'Add at least one rate') },
  }),
  versions: lookupEndpoint('GET /api/tax-versioning/search', {
    summary: 'Find a version of a tax code, for a line that is not to take the one in force',
    row: option.extend({ rate: z.string() }),
  }),
};
