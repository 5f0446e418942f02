import * as z from 'zod';
import {
  column,
  field,
  importEndpoints,
  lookupEndpoint,
  option,
  resourceEndpoints,
  withEnabling,
} from '../core';
import { byContract, contractColumns, inContract } from './places';

const row = z.object({
  ...contractColumns,
  fm_code: column.text('FM code'),
  description: column.text('Description'),
  rate_count: column.number('Rates'),
  active: column.boolean('Active'),
});

export type FmCode = z.output<typeof row>;

export const fmCodesApi = {
  ...withEnabling(
    resourceEndpoints('/api/fm-codes', {
      noun: ['FM code', 'FM codes'],
      modules: ['fm_code'],
      row,
      params: byContract,
      defaultSort: { column: 'fm_code', direction: 'asc' },
      fixed: inContract.shape,
      details: { fm_code: field.text(30), description: field.text(), active: field.flag(true) },
    }),
  ),
  import: importEndpoints('/api/fm-codes/import', {
    noun: 'FM codes',
    access: 'fm_code:create',
    params: inContract,
  }),
  search: lookupEndpoint('GET /api/fm-codes/search', {
    summary: 'Find an FM code',
    row: option,
    params: inContract,
  }),
};
