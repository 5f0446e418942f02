import * as z from 'zod';
import { byOwner, ownerColumns, ownerInput } from '../contracts/places';
import {
  column,
  endpoint,
  field,
  limits,
  lookupEndpoint,
  option,
  resourceEndpoints,
  ruleFor,
  type Statuses,
} from '../core';
import { fileLink } from '../platform/attachments';
import { parties } from './subjects';
import { noticeModules } from './triggers';

export const media = ['Email', 'Portal', 'SMS'] as const;
export type Medium = (typeof media)[number];

export const recipientLines = ['to', 'cc', 'bcc'] as const;

/** One of a party, a role or an address. For SMS the address is a phone number. */
const recipient = z.object({
  line: field.oneOf(recipientLines).default('to'),
  party: field.optional(field.oneOf(parties)),
  role_id: field.optional(field.id),
  address: field.optionalText(),
});

export type Recipient = z.output<typeof recipient>;

/** On the contract that the list asks for. A master is Replaced where that has its own for the trigger and medium. */
export const templateStandings = {
  'In force': 'success',
  Inactive: 'neutral',
  Replaced: 'warning',
} as const satisfies Statuses;
export type TemplateStanding = keyof typeof templateStandings;

const row = z.object({
  ...ownerColumns,
  title: column.text('Title'),
  module: column.choice('Module', noticeModules),
  event_trigger_id: column.id(),
  event_trigger_name: column.text('Event trigger'),
  medium: column.choice('Medium', media),
  recipient_names: column.text('Recipients').nullable(),
  content: column.text(),
  active: column.boolean('Active'),
  standing: column.status('Status', templateStandings),
  is_repeat: column.boolean('Repeats'),
  repeat_hours: column.number().nullable(),
  repeat_end_times: column.number().nullable(),
  repeat_end_datetime: column.instant().nullable(),
  recipient_remark: column.text('Recipient remark').nullable(),
  remark: column.text('Remark').nullable(),
  time_zone: column.text(),
});

const detail = row.extend({
  recipients: z.array(
    z.object({
      line: z.enum(recipientLines),
      party: z.enum(parties).nullable(),
      role_id: z.number().nullable(),
      role_name: z.string().nullable(),
      address: z.string().nullable(),
    }),
  ),
  attachments: z.array(fileLink),
});

export type TemplateRow = z.output<typeof row>;
export type NotificationTemplate = z.output<typeof detail>;

const wording = { event_trigger_id: field.id, title: field.text(), content: field.text(10_000) };

const details = {
  ...wording,
  medium: field.oneOf(media),
  active: field.flag(true),
  recipients: field.list(recipient, 50).default([]),
  is_repeat: field.flag(false),
  repeat_hours: field.optional(field.wholeNumber(1, 720)),
  repeat_end_times: field.optional(field.wholeNumber(1, 100)),
  repeat_end_datetime: field.optional(field.moment),
  recipient_remark: field.optionalText(),
  remark: field.optionalText(2000),
  files: field.list(field.file(), limits.filesPerUpload).default([]),
  attachment_del_ids: field.list(field.id, limits.filesPerUpload).default([]),
};

const resource = resourceEndpoints('/api/notification-templates', {
  noun: ['notification template', 'notification templates'],
  modules: ['config_notification'],
  masterModule: 'master_notification_template',
  row,
  detail,
  params: byOwner.extend({ with_masters: z.boolean().optional() }),
  defaultSort: { column: 'event_trigger_id', direction: 'asc' },
  fixed: ownerInput,
  details,
});

/** For one trigger and medium, a contract's own templates take the place of the master ones, even while inactive. */
export const templatesApi = {
  ...resource,
  update: endpoint('POST /api/notification-templates/{id}', {
    summary: 'Update one notification template',
    ...ruleFor(resource, 'update'),
    input: resource.update.input,
    output: detail,
  }),
  clone: endpoint('POST /api/notification-templates/clone', {
    summary: 'Copy templates to a contract, or among the masters. A copy beside its original starts inactive',
    ...ruleFor(resource, 'create'),
    input: z.object({ ids: field.list(field.id, 100).min(1, 'Please select a item'), ...ownerInput }),
    output: z.object({ ids: z.array(z.number()) }),
  }),
  roles: lookupEndpoint('GET /api/notification-templates/roles/search', {
    summary: 'Find a role whose holders a template can tell',
    row: option,
  }),
  preview: endpoint('POST /api/notification-templates/preview', {
    summary: "Fill a template with its parameters' examples",
    ...ruleFor(resource, 'read'),
    input: z.object(wording),
    output: z.object({ title: z.string(), content: z.string() }),
  }),
};
