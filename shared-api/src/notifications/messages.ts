import * as z from 'zod';
import { column, endpoint, field, listEndpoint } from '../core';
import { mailStatuses } from '../platform/mail';

const portalRow = z.object({
  id: column.id(),
  title: column.text('Notification'),
  body: column.text('Details'),
  /** A page of the portal. */
  link: column.text(),
  created_at: column.instant('When'),
  is_read: column.boolean('Read'),
  time_zone: column.text(),
});

export type PortalNotification = z.output<typeof portalRow>;

const unread = z.object({ unread: z.number() });

/** Each user's own. They are kept for 90 days. */
export const myNotificationsApi = {
  list: listEndpoint('GET /api/notifications', {
    noun: ['notification', 'notifications'],
    access: 'signed-in',
    row: portalRow,
    defaultSort: { column: 'id', direction: 'desc' },
    defaultLimit: 25,
  }),
  count: endpoint('GET /api/notifications/count', {
    summary: 'Count my unread notifications',
    access: 'signed-in',
    input: field.nothing,
    output: unread,
  }),
  read: endpoint('POST /api/notifications/read', {
    summary: 'Mark some of my notifications as read, or all of them',
    access: 'signed-in',
    input: z.object({ ids: field.list(field.id, 500).optional() }),
    output: unread,
  }),
};

export const gatewayFormats = ['json', 'form'] as const;

const gateway = z.object({
  /** Without one, text messages are kept and not sent. */
  url: field.optional(
    z.url({ protocol: /^https?$/, error: 'Give an address that starts with https://' }).max(500),
  ),
  format: field.oneOf(gatewayFormats),
  to_field: field.text(60),
  text_field: field.text(60),
  sender_field: field.optionalText(60),
  sender: field.optionalText(60),
});

export type SmsGateway = z.output<typeof gateway>;

const shownGateway = gateway.extend({ has_authorization: z.boolean() });

export const smsApi = {
  gateway: endpoint('GET /api/sms-gateway', {
    summary: 'Read how text messages are posted',
    access: 'super-user',
    input: field.nothing,
    output: shownGateway,
  }),
  saveGateway: endpoint('PUT /api/sms-gateway', {
    summary:
      'Set how text messages are posted. Left empty, the Authorization header stays, unless the host changes',
    access: 'super-user',
    input: gateway.extend({ authorization: field.optionalText(1000) }),
    output: shownGateway,
  }),
  test: endpoint('POST /api/sms-gateway/test', {
    summary: 'Queue a test message',
    access: 'super-user',
    input: z.object({ phone: field.phone }),
    output: field.message,
  }),
  list: listEndpoint('GET /api/text-messages', {
    noun: ['text message', 'text messages'],
    access: 'super-user',
    row: z.object({
      id: column.id(),
      created_at: column.instant('Written'),
      phone: column.text('To'),
      body: column.text('Message'),
      status: column.status('Status', mailStatuses),
      attempts: column.number('Attempts'),
      last_error: column.text('Last error').nullable(),
      sent_at: column.instant('Sent').nullable(),
      time_zone: column.text(),
    }),
    defaultSort: { column: 'id', direction: 'desc' },
  }),
};
