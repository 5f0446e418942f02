import * as z from 'zod';
import { byContract } from '../contracts/places';
import { column, exportEndpoint, listEndpoint } from '../core';
import { mappedKinds } from './accounts';

const row = z.object({
  id: column.id(),
  /** Gaps first. */
  sequence: column.number(),
  contract_id: column.id(),
  contract_name: column.text('Contract'),
  /** With a Gap, posting or exporting is refused. A Default goes to another's account. */
  status: column.status('Status', { Gap: 'danger', Default: 'warning', Mapped: 'success' }),
  kind: column.choice('Maps', [...mappedKinds, 'Supplier']),
  /** The id of the master account, FM code, category or vendor link. */
  record_id: column.id(),
  name: column.text('Name'),
  code: column.text('GL or creditor code').nullable(),
  account_name: column.text('Account').nullable(),
  note: column.text('Note').nullable(),
});

export type MappingRow = z.output<typeof row>;

const list = listEndpoint('GET /api/mapping-report', {
  noun: ['mapping', 'mappings'],
  access: 'mapping_report:read',
  row,
  params: byContract,
  defaultSort: { column: 'sequence', direction: 'asc' },
});

export const mappingReportApi = { list, export: exportEndpoint(list) };
