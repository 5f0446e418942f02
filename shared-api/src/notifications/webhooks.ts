import { z } from 'zod';
import { bulkEndpoint, column, endpoint, field, listEndpoint, resourceEndpoints } from '../core';
import { mailStatuses } from '../platform';
import { eventTriggers, type TriggerKey } from './triggers';

/** An NLT escalation's trigger only words a mail. Its event is `case_escalated`. */
export const webhookEvents = (Object.keys(eventTriggers) as TriggerKey[]).filter(
  (key) => key !== 'nlt_escalation',
);

const row = z.object({
  id: column.id(),
  version: column.number(),
  name: column.text('Name'),
  url: column.text('Address'),
  /** Null: every contract. */
  contract_id: column.id().nullable(),
  contract_name: column.text('Only for').nullable(),
  events: z.array(z.enum(webhookEvents)),
  event_count: column.number('Events'),
  active: column.boolean('Active'),
  failed_count: column.number('Failed deliveries'),
  last_sent_at: column.instant('Last delivered').nullable(),
});

export type Webhook = z.output<typeof row>;

const resource = resourceEndpoints('/api/webhooks', {
  noun: ['webhook', 'webhooks'],
  modules: [],
  row,
  defaultSort: { column: 'name', direction: 'asc' },
  fixed: {},
  details: {
    name: field.text(100),
    url: field.webAddress,
    contract_id: field.optional(field.id),
    events: field
      .list(z.enum(webhookEvents, { error: 'Choose an event such as order_issued' }), 100)
      .min(1, 'Choose at least one event'),
    active: field.flag(true),
  },
});

const withSecret = row.extend({ secret: z.string() });

const deliveryRow = z.object({
  id: column.id(),
  webhook_id: column.id(),
  created_at: column.instant('When'),
  webhook_name: column.text('Webhook'),
  event: column.text('Event'),
  status: column.status('Status', mailStatuses),
  attempts: column.number('Attempts'),
  last_error: column.text('Last error').nullable(),
  sent_at: column.instant('Delivered').nullable(),
  message_id: column.text('Message id'),
  body: z.string(),
});

export type WebhookDelivery = z.output<typeof deliveryRow>;

const ofWebhook = z.object({ webhook_id: field.id.optional() });

/** They make the server call any address with any contract's events, so they are the super user's. */
export const webhooksApi = {
  ...resource,
  create: {
    ...resource.create,
    summary: 'Add one webhook. Its signing secret is given only here',
    output: withSecret,
  },
  newSecret: endpoint('POST /api/webhooks/{id}/secret', {
    summary: "Replace a webhook's signing secret. It is given only here",
    access: 'super-user',
    input: field.byId,
    output: withSecret,
  }),
  test: endpoint('POST /api/webhooks/{id}/test', {
    summary: 'Send a signed ping now, and say how it was answered',
    access: 'super-user',
    input: field.byId,
    output: field.message,
  }),
  deliveries: listEndpoint('GET /api/webhook-deliveries', {
    noun: ['delivery', 'deliveries'],
    access: 'super-user',
    row: deliveryRow,
    params: ofWebhook,
    defaultSort: { column: 'id', direction: 'desc' },
    whyNotSelectable: ({ status }) => (status === 'Queued' ? 'It is still being tried' : undefined),
  }),
  resend: bulkEndpoint('POST /api/webhook-deliveries/resend', {
    summary: 'Send deliveries again, under the same message ids',
    access: 'super-user',
    params: ofWebhook,
  }),
};
