import * as z from 'zod';
import { byContract, inContract } from '../contracts/places';
import {
  bulkEndpoint,
  bulkResult,
  column,
  endpoint,
  exportEndpoint,
  field,
  listEndpoint,
  lookupEndpoint,
  option,
  selectionShape,
  type Statuses,
} from '../core';
import { fileLink, uploads } from '../platform/attachments';
import { mailStatuses } from '../platform/mail';
import { mailBoxes } from './mailboxes';

/** Automatic is our own: an acknowledgement, a notification or a reminder. */
export const emailKinds = ['Message', 'Auto-reply', 'Bounce', 'Automatic'] as const;
export type EmailKind = (typeof emailKinds)[number];

export const deliveries = { ...mailStatuses, Bounced: 'danger' } as const satisfies Statuses;
export type Delivery = keyof typeof deliveries;

export const emailStates = {
  Unread: 'warning',
  Read: 'neutral',
  Replied: 'success',
  ...deliveries,
} as const satisfies Statuses;
export type EmailState = keyof typeof emailStates;

/** A lock lapses after this long, so that one which is forgotten holds nobody up. */
export const LOCK_MINUTES = 30;

export const addresses = field.list(field.email, 50).default([]);

const row = z.object({
  id: column.id(),
  contract_id: column.id(),
  /** Of its case. */
  lft: column.text().nullable(),
  is_incoming: column.boolean(),
  status: column.status('Status', emailStates),
  received_time: column.instant('Time'),
  from: column.text('From'),
  to: column.text('To'),
  cc: column.text('Cc').nullable(),
  subject: column.text('Subject'),
  body_preview: column.text('Preview'),
  case_id: column.id().nullable(),
  case_number: column.text('Case no.').nullable(),
  avenue_of_feedback: column.text('Avenue of feedback').nullable(),
  assign_status: column.choice('Assignment', ['Assigned', 'Unassigned']),
  person_in_charge_id: column.id().nullable(),
  person_in_charge: column.text('Person in charge').nullable(),
  assigned_by: column.text('Assigned by').nullable(),
  next_action_id: column.id().nullable(),
  next_action: column.text('Next action').nullable(),
  locked: column.boolean('Locked'),
  locked_by_id: column.id().nullable(),
  locked_by: column.text('Locked by').nullable(),
  kind: column.choice('Kind', emailKinds),
  date: column.instant('Date').nullable(),
  mailbox_id: column.id(),
  mailbox_name: column.text('Mailbox'),
  mail_box: column.choice('Box', mailBoxes),
  sent_by: column.text('Sent by').nullable(),
  attempts: column.number(),
  last_error: column.text('Problem').nullable(),
  thread_id: column.id(),
  time_zone: column.text(),
});

const detail = row.extend({
  from_name: z.string().nullable(),
  from_address: z.string(),
  bcc: z.array(z.string()),
  text: z.string(),
  /** Sanitised. Show it only in a sandboxed frame. */
  html: z.string().nullable(),
  /** How many pictures on other servers are held back. */
  held_images: z.number(),
  attachments: z.array(fileLink),
  /** Whom a reply goes to, and whom a reply to all adds. */
  reply: z.object({ to: z.array(z.string()), cc: z.array(z.string()), subject: z.string() }),
});

export type EmailRow = z.output<typeof row>;
export type Email = z.output<typeof detail>;

const params = byContract.extend({
  box: z.enum([...mailBoxes, 'outbox']).optional(),
  case_id: field.id.optional(),
  thread_id: field.id.optional(),
  use_default_filter: z.boolean().optional(),
});

const list = listEndpoint('GET /api/email/list', {
  noun: ['email', 'emails'],
  access: 'email_management:read',
  row,
  params,
  defaultSort: { column: 'received_time', direction: 'desc' },
  defaultLimit: 25,
});

const changing = { access: 'email_management:update', output: detail } as const;
const arrivals = z.object({ stored: z.number(), repeated: z.number(), problems: z.array(z.string()) });

export type Arrivals = z.output<typeof arrivals>;

export const emailsApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/email/{id}', {
    summary: 'Read a mail',
    access: 'email_management:read',
    input: field.byId,
    output: detail,
  }),
  update: endpoint('PUT /api/email/{id}', {
    summary:
      'Assign a mail, set its next action, or link its thread to a case. What is left out stays, and null clears',
    ...changing,
    input: z.object({
      id: field.id,
      person_in_charge_id: field.id.nullable().optional(),
      next_action_id: field.id.nullable().optional(),
      case_id: field.id.nullable().optional(),
    }),
  }),
  handle: endpoint('POST /api/email/handle', {
    summary: 'Assign the selected mails, or link their threads to a case',
    access: 'email_management:update',
    input: params.extend({
      ...selectionShape,
      person_in_charge_id: field.id.optional(),
      to_case_id: field.id.optional(),
    }),
    output: bulkResult,
  }),
  markRead: bulkEndpoint('POST /api/email/mark-read', {
    summary: 'Mark the selected mails as read',
    access: 'email_management:update',
    params,
  }),
  markUnread: bulkEndpoint('POST /api/email/mark-unread', {
    summary: 'Mark the selected mails as unread',
    access: 'email_management:update',
    params,
  }),
  read: endpoint('PUT /api/email/{id}/read', {
    summary: 'Mark a mail as read or unread',
    ...changing,
    input: z.object({ id: field.id, is_read: field.flag(true) }),
  }),
  lock: endpoint('POST /api/email/locked', {
    summary: `Keep a mail to myself for ${LOCK_MINUTES} minutes, or let it go. Those who assign mail may free another's`,
    ...changing,
    input: z.object({ email_id: field.id, locked: field.flag(true) }),
  }),
  latest: endpoint('GET /api/email/check-latest-email/{id}', {
    summary: 'Find the newest message that came in after this one, in its thread or on its case',
    access: 'email_management:read',
    input: field.byId,
    output: z.object({
      newer: row.pick({ id: true, from: true, received_time: true, time_zone: true }).nullable(),
    }),
  }),
  send: endpoint('POST /api/email/send-email', {
    summary: 'Send a mail: a reply, one on a case, or one from a mailbox',
    access: 'email_management:create',
    input: z.object({
      reply_to_id: field.optional(field.id),
      case_id: field.optional(field.id),
      mailbox_id: field.optional(field.id),
      to: field.list(field.email, 50).min(1, 'Say whom it goes to'),
      cc: addresses,
      bcc: addresses,
      subject: field.text(),
      body: field.text(50_000),
      files: uploads.default([]),
      remark: field.optionalText(2000),
      /** A reply is refused while a newer message has come in, unless this names it. */
      seen_email_id: field.optional(field.id),
    }),
    output: detail,
  }),
  resend: endpoint('POST /api/email/resend-email', {
    summary: 'Queue outgoing mails again: those named in email_ids, or a selection of the list',
    access: 'email_management:create',
    input: params.extend({ ...selectionShape, email_ids: field.list(field.id, 100).optional() }),
    output: bulkResult,
  }),
  upload: endpoint('POST /api/email/upload', {
    summary: 'Take in .eml files as if they had been fetched',
    access: 'email_management:create',
    input: z.object({ mailbox_id: field.id, files: uploads.min(1, 'Choose at least one .eml file') }),
    output: arrivals,
  }),
  fetch: endpoint('POST /api/email/fetch', {
    summary: 'Fetch new mail now. It is also fetched every minute',
    access: 'email_management:update',
    input: byContract,
    output: arrivals,
  }),
  people: lookupEndpoint('GET /api/email/people', {
    summary: 'Find staff who can be assigned mail',
    row: option,
    params: inContract,
  }),
};
