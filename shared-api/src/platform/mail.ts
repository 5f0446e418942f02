import * as z from 'zod';
import { column, endpoint, field, listEndpoint, type Statuses } from '../core';

export const mailStatuses = {
  Kept: 'neutral',
  Queued: 'info',
  Sent: 'success',
  Failed: 'danger',
} as const satisfies Statuses;

export type MailStatus = keyof typeof mailStatuses;

const mailRow = z.object({
  id: column.id(),
  created_at: column.instant('Written'),
  recipient: column.text('To'),
  subject: column.text('Subject'),
  status: column.status('Status', mailStatuses),
  attempts: column.number('Attempts'),
  last_error: column.text('Last error').nullable(),
  sent_at: column.instant('Sent').nullable(),
});

export type Mail = z.output<typeof mailRow>;

export const mailOutboxApi = {
  list: listEndpoint('GET /api/mail-outbox', {
    noun: ['mail', 'mails'],
    access: 'super-user',
    row: mailRow,
    defaultSort: { column: 'created_at', direction: 'desc' },
  }),
  get: endpoint('GET /api/mail-outbox/{id}', {
    summary: 'Read a mail in the outbox',
    access: 'super-user',
    input: field.byId,
    output: mailRow.extend({ body: z.string() }),
  }),
};
