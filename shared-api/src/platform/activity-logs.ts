import * as z from 'zod';
import { bulkEndpoint, column, endpoint, exportEndpoint, field, listEndpoint, type Statuses } from '../core';
import { uploads } from './attachments';

export const activityStatuses = { Active: 'neutral', Deleted: 'danger' } as const satisfies Statuses;

const DELETED = 'It is deleted already';

const row = z.object({
  id: column.id(),
  work_item_type: column.text(),
  work_item_id: column.id(),
  time_stamp: column.instant('When'),
  action: column.text('What happened'),
  remark: column.text('Remark').nullable(),
  actor_id: column.id().nullable(),
  actor: column.text('By').nullable(),
  /** The mail that it notes. */
  email_id: column.id().nullable(),
  log_type: column.choice('Logged', ['System', 'Manual']),
  is_internal: column.boolean('Staff only'),
  status: column.status('Status', activityStatuses),
  time_zone: column.text(),
});

export type ActivityLog = z.output<typeof row>;

/** Why this user cannot correct or delete an activity. The screen and the server both apply it. */
export function whyNotCorrected(
  activity: ActivityLog,
  user: { id: number; isSuper: boolean },
): string | undefined {
  if (activity.status === 'Deleted') return DELETED;
  if (activity.log_type === 'System') return 'What the system logged cannot be changed';
  return user.isSuper || activity.actor_id === user.id ? undefined : 'Someone else logged it';
}

const workItem = z.object({ work_item_type: field.text(50), work_item_id: field.id });

const details = {
  action: field.text(200),
  remark: field.optionalText(4000),
  /** Now, unless given. */
  time_stamp: field.optional(field.moment),
  is_internal: field.flag(),
};

const list = listEndpoint('GET /api/activity-logs', {
  noun: ['activity', 'activities'],
  access: 'signed-in',
  row,
  params: workItem,
  defaultSort: { column: 'time_stamp', direction: 'desc' },
  whyNotSelectable: ({ status }) => (status === 'Deleted' ? DELETED : undefined),
});

/** Access to a record's log is access to the record. Logging by hand takes the allowance of the record's module. */
export const activityLogsApi = {
  list,
  export: exportEndpoint(list),
  create: endpoint('POST /api/activity-logs', {
    summary: 'Log an activity by hand. Its photos are attached to the record',
    access: 'signed-in',
    input: workItem.extend({ ...details, photos: uploads.default([]) }),
    output: row,
  }),
  update: endpoint('PUT /api/activity-logs/{id}', {
    summary: 'Correct an activity that the caller logged by hand',
    access: 'signed-in',
    input: field.byId.extend(details),
    output: row,
  }),
  delete: bulkEndpoint('DELETE /api/activity-logs', {
    summary: 'Mark activities that the caller logged by hand as Deleted',
    access: 'signed-in',
    params: workItem,
  }),
};
