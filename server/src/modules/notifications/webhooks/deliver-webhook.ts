import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import type { TriggerKey, Webhook } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import {
  type Attempt,
  attemptDelivery,
  callOut,
  DELIVERY_RETRIES,
  type Job,
  refuse,
  type Stored,
  type SystemContext,
} from '../../../platform';

// The headers and the signature are those of the Standard Webhooks specification.
const SECRET_PREFIX = 'whsec_';

type Hook = Pick<Stored<'webhooks'>, 'url' | 'sealed_secret'>;

interface Message {
  message_id: string;
  body: string;
}

export const newWebhookSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

export function messageOf({ now }: SystemContext, type: string, data: object): Message {
  return {
    message_id: `msg_${randomUUID()}`,
    body: JSON.stringify({ type, timestamp: now.toISOString(), data }),
  };
}

export async function postMessage(
  { services, now }: SystemContext,
  hook: Hook,
  { message_id, body }: Message,
): Promise<null> {
  const key = Buffer.from(services.secrets.decrypt(hook.sealed_secret).slice(SECRET_PREFIX.length), 'base64');
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const signature = createHmac('sha256', key).update(`${message_id}.${timestamp}.${body}`).digest('base64');
  const response = await callOut(hook.url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'webhook-id': message_id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
    body,
  });
  await response.body?.cancel();
  return response.ok ? null : refuse(`The receiver answered ${response.status} ${response.statusText}`);
}

export const deliverWebhook: Job<{ id: number }> = {
  name: 'deliver-webhook',
  retries: DELIVERY_RETRIES,
  async run(ctx, { id }) {
    const delivery = await ctx.db
      .selectFrom('webhook_deliveries as delivery')
      .innerJoin('webhooks', 'webhooks.id', 'delivery.webhook_id')
      .select(['status', 'attempts', 'message_id', 'body', 'url', 'sealed_secret', 'active'])
      .where('delivery.id', '=', id)
      .executeTakeFirst();
    if (delivery?.status !== 'Queued') return;
    const record = async (outcome: Partial<Attempt>): Promise<void> =>
      void (await ctx.db.updateTable('webhook_deliveries').set(outcome).where('id', '=', id).execute());
    if (!delivery.active) return record({ status: 'Kept' });
    await attemptDelivery(ctx, delivery, () => postMessage(ctx, delivery, delivery), record);
  },
};

export function webhooksFor(
  { db }: SystemContext,
  event: TriggerKey,
): Promise<Pick<Webhook, 'id' | 'contract_id'>[]> {
  return db
    .selectFrom('webhooks')
    .select(['id', 'contract_id'])
    .where(sql<boolean>`active and ${event} = any(events)`)
    .execute();
}

/** It is sent after the transaction commits. */
export async function queueWebhook(
  ctx: SystemContext,
  webhook_id: number,
  event: TriggerKey,
  data: object,
): Promise<void> {
  const { id } = await ctx.db
    .insertInto('webhook_deliveries')
    .values({
      ...messageOf(ctx, event, data),
      webhook_id,
      event,
      status: 'Queued',
      created_at: ctx.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.services.jobs.enqueue(ctx, deliverWebhook, { id });
}
