import * as z from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  field,
  listEndpoint,
  resourceEndpoints,
  type Statuses,
} from '../core';
import { adjustmentColumns, adjustmentDetails, adjustmentHistory, adjustmentResource } from './adjustments';
import { approvableEndpoints, approvalMoves } from './approvable';
import { type Move, moveEndpoint } from './moves';
import { allocationLine, allocationsInput } from './payables';

export const offsetStatuses = {
  Draft: 'neutral',
  'Pending Approval': 'warning',
  Rejected: 'danger',
  Approved: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type OffsetStatus = keyof typeof offsetStatuses;
export const offsetMoves: readonly Move<OffsetStatus>[] = approvalMoves;

const PATH = '/api/offsets';

/** Its amounts are those of the invoices and expenses that it settles. */
const row = z.object({
  doc_no: column.text('Offset no.'),
  status: column.status('Status', offsetStatuses),
  ...adjustmentColumns,
});

const detail = row.extend({
  /** The sum of its lines, which must be zero for it to be submitted. */
  difference: z.string(),
  lines: z.array(allocationLine),
  ...adjustmentHistory,
});

export type OffsetRow = z.output<typeof row>;
export type Offset = z.output<typeof detail>;

const ofOffset = z.object({ offset_id: field.id });

/** Sets what a supplier owes against its invoices, with no cash moving. Lines without an amount are cut to balance. */
export const offsetsApi = {
  ...resourceEndpoints(PATH, {
    noun: ['offset', 'offsets'],
    modules: ['offset_document'],
    row,
    detail,
    ...adjustmentResource,
    details: {
      ...adjustmentDetails,
      /** Lines to add or change. Those that are not named stay. */
      items: allocationsInput.default([]),
    },
  }),
  ...approvableEndpoints(PATH, 'offset_document', 'offset'),
  move: moveEndpoint(PATH, { nouns: 'offsets', access: 'offset_document:update', moves: offsetMoves }),
};

export const offsetLinesApi = {
  list: listEndpoint(`GET ${PATH}/line-items`, {
    noun: ['offset line', 'offset lines'],
    access: 'offset_document:read',
    row: allocationLine,
    params: ofOffset,
    defaultSort: { column: 'line_number', direction: 'asc' },
  }),
  create: endpoint(`POST ${PATH}/line-items`, {
    summary: 'Add lines to an offset that is not yet approved, or change their amounts',
    access: 'offset_document:update',
    input: ofOffset.extend({ lines: allocationsInput.min(1, 'Please select a item') }),
    output: detail,
  }),
  delete: bulkEndpoint(`DELETE ${PATH}/line-items`, {
    summary: 'Remove lines from an offset that is not yet approved',
    access: 'offset_document:update',
    params: ofOffset,
  }),
};
