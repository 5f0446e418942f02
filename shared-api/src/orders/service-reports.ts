import * as z from 'zod';
import { bulkEndpoint, column, endpoint, field, listEndpoint } from '../core';
import { remark, remarkInput } from '../platform/remarks';

export const serviceReportTypes = ['WorkFinding', 'ActionTaken'] as const;

const ofOrder = z.object({ order_id: field.id });

const groupRow = z.object({ id: column.id(), order_id: column.id(), title: column.text('Item') });

const entryRow = remark.extend({
  id: column.id(),
  order_id: column.id(),
  work_finding_action_taken_group_id: column.id(),
  remark_type: column.choice('Kind', serviceReportTypes),
  description: column.text('Description'),
  time_stamp: column.instant('When'),
  user_name: column.text('By'),
  time_zone: column.text(),
});

export type ServiceReportGroup = z.output<typeof groupRow>;
export type ServiceReportEntry = z.output<typeof entryRow>;

/** A service report has a group for each thing attended to, which holds what was found and what was done. */
export const serviceReportGroupsApi = {
  list: listEndpoint('GET /api/work-finding-action-taken-groups', {
    noun: ['service report item', 'service report items'],
    access: 'order:read',
    row: groupRow,
    params: ofOrder,
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  create: endpoint('POST /api/work-finding-action-taken-groups', {
    summary: "Add an item to an order's service report",
    access: 'order:update',
    input: ofOrder.extend({ title: field.text() }),
    output: groupRow,
  }),
  delete: bulkEndpoint('DELETE /api/work-finding-action-taken-groups', {
    summary: 'Delete service report items that have no entries',
    access: 'order:update',
    params: ofOrder,
  }),
};

export const serviceReportApi = {
  list: listEndpoint('GET /api/service-report', {
    noun: ['service report entry', 'service report entries'],
    access: 'order:read',
    row: entryRow,
    params: ofOrder,
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  save: endpoint('POST /api/service-report', {
    summary: "Add or change a finding or an action in an order's service report",
    access: 'order:update',
    input: remarkInput.extend({
      ...ofOrder.shape,
      work_finding_action_taken_group_id: field.id,
      remark_type: field.oneOf(serviceReportTypes).default('ActionTaken'),
    }),
    output: field.byId,
  }),
  delete: bulkEndpoint('DELETE /api/service-report', {
    summary: "Delete the caller's own entries of a service report",
    access: 'order:update',
    params: ofOrder,
  }),
  pdf: endpoint('GET /api/service-report/generate-pdf', {
    summary: "Print an order's service report, with its photos",
    access: 'order:read',
    input: ofOrder,
    output: 'file',
  }),
};
