import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import { column, endpoint, field, lookupEndpoint, option, resourceEndpoints, ruleFor } from '../core';

const governed = { modules: ['email_settings'] } as const;

/** The pages that a mailbox's mail can appear on. */
export const mailBoxes = ['inbox', 'ask', 'cstl', 'qp'] as const;
export type MailBox = (typeof mailBoxes)[number];
export const mailBoxNames: Record<MailBox, string> = { inbox: 'Inbox', ask: 'Ask', cstl: 'CSTL', qp: 'QP' };

export const connectionSecurities = ['tls', 'starttls', 'none'] as const;

const host = field.optional(
  field.text().regex(/^[A-Za-z\d:][\w.:-]*$/, 'Enter a host name such as mail.example.com'),
);
const security = field.oneOf(connectionSecurities);
const port = field.wholeNumber(1, 65_535);

const details = z.object({
  name: field.text(100),
  mail_box: field.oneOf(mailBoxes).default('inbox'),
  address: field.email,
  signature: field.optionalText(2000),
  /** A mail that belongs to no case starts one, at this location and in this category. */
  starts_cases: field.flag(),
  property_id: field.optional(field.id),
  service_category_id: field.optional(field.id),
  active: field.flag(true),
  /** Without one, mail arrives only as files that are dropped in. */
  imap_host: host,
  imap_port: port.default(993),
  imap_security: security.default('tls'),
  imap_username: field.optionalText(),
  imap_folder: field.text().default('INBOX'),
  /** Without one, mail goes through the installation's server. */
  smtp_host: host,
  smtp_port: port.default(587),
  smtp_security: security.default('starttls'),
  smtp_username: field.optionalText(),
});

export type MailboxDetails = z.output<typeof details>;

const row = z.object({
  ...contractColumns,
  name: column.text('Mailbox'),
  address: column.text('Address'),
  mail_box: column.choice('Shown in', mailBoxes),
  signature: column.text().nullable(),
  starts_cases: column.boolean('Starts cases'),
  property_id: column.id().nullable(),
  service_category_id: column.id().nullable(),
  active: column.boolean('Active'),
  imap_host: column.text('IMAP server').nullable(),
  imap_port: column.number(),
  imap_security: column.text().pipe(z.enum(connectionSecurities)),
  imap_username: column.text().nullable(),
  imap_folder: column.text(),
  has_imap_password: column.boolean(),
  smtp_host: column.text('SMTP server').nullable(),
  smtp_port: column.number(),
  smtp_security: column.text().pipe(z.enum(connectionSecurities)),
  smtp_username: column.text().nullable(),
  has_smtp_password: column.boolean(),
  fetched_at: column.instant('Last fetched').nullable(),
  fetch_error: column.text('Problem').nullable(),
  time_zone: column.text(),
});

export type Mailbox = z.output<typeof row>;

/** Left empty, it stays as it is, unless its server or user changes. It is never sent back. */
const password = field.optional(z.string().max(500));

export const mailboxesApi = {
  ...resourceEndpoints('/api/mailboxes', {
    noun: ['mailbox', 'mailboxes'],
    ...governed,
    row,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: { ...details.shape, imap_password: password, smtp_password: password },
  }),
  check: endpoint('POST /api/mailboxes/{id}/check', {
    summary: "Sign in to a mailbox's servers, and say what each answered",
    ...ruleFor(governed, 'update'),
    input: field.byId,
    output: z.object({
      items: z.array(
        z.object({ server: z.enum(['IMAP', 'SMTP']), is_working: z.boolean(), message: z.string() }),
      ),
    }),
  }),
  search: lookupEndpoint('GET /api/mailboxes/search', {
    summary: 'Find an active mailbox',
    row: option.extend({ mail_box: z.enum(mailBoxes), has_problem: z.boolean() }),
    params: byContract,
  }),
};

const statusRow = z.object({
  ...contractColumns,
  name: column.text('Next action'),
  active: column.boolean('Active'),
});

export type EmailStatus = z.output<typeof statusRow>;

/** What can be set as a mail's next action. */
export const emailStatusesApi = {
  ...resourceEndpoints('/api/case-email-status', {
    noun: ['next action', 'next actions'],
    ...governed,
    row: statusRow,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: { name: field.text(60), active: field.flag(true) },
  }),
  search: lookupEndpoint('GET /api/case-email-status/search', {
    summary: 'Find an active next action',
    row: option,
    params: inContract,
  }),
};

export const assignedToChoices = ['Anyone', 'Me', 'Nobody', 'Me or nobody'] as const;
export type AssignedTo = (typeof assignedToChoices)[number];

const filterRow = z.object({
  ...contractColumns,
  user_id: column.id().nullable(),
  user_name: column.text('For').nullable(),
  assigned_to: column.choice('Assigned to', assignedToChoices),
  only_unread: column.boolean('Only unread'),
  hide_automatic: column.boolean('Hide auto-replies and bounces'),
  next_action_id: column.id().nullable(),
  next_action: column.text('Next action').nullable(),
});

export type EmailFilter = z.output<typeof filterRow>;

/** What a user's boxes show when they open. The one that names no user holds for everyone without their own. */
export const emailFiltersApi = resourceEndpoints('/api/email-default-filters', {
  noun: ['default filter', 'default filters'],
  ...governed,
  row: filterRow,
  params: byContract,
  defaultSort: { column: 'user_name', direction: 'asc' },
  fixed: inContract.shape,
  details: {
    user_id: field.optional(field.id),
    assigned_to: field.oneOf(assignedToChoices).default('Anyone'),
    only_unread: field.flag(),
    hide_automatic: field.flag(),
    next_action_id: field.optional(field.id),
  },
});
