import { type Webhook, webhooksApi } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  given,
  inContract,
  inTransaction,
  requireEncrypted,
  type Route,
  route,
  saveRecord,
  updateRecord,
  withIds,
} from '../../../platform';
import { deliverWebhook, messageOf, newWebhookSecret, postMessage } from './deliver-webhook';

const DELIVERIES = sql`webhook_deliveries where webhook_id = webhooks.id`;

const webhookList = defineList(webhooksApi.list, ({ db }) =>
  db
    .selectFrom('webhooks')
    .leftJoin('contracts', 'contracts.id', 'webhooks.contract_id')
    .selectAll('webhooks')
    .select([
      'contracts.name as contract_name',
      sql<number>`cardinality(events)`.as('event_count'),
      sql<number>`(select count(*) from ${DELIVERIES} and status = 'Failed')`.as('failed_count'),
      sql<string | null>`(select max(sent_at) from ${DELIVERIES})`.as('last_sent_at'),
    ]),
);

const webhooks = defineResource(
  { ...webhooksApi, create: { ...webhooksApi.create, output: webhooksApi.get.output } },
  {
    table: 'webhooks',
    list: webhookList,
    locate: inContract,
    whyNot: () => undefined,
    save(ctx, input, before) {
      requireEncrypted(input.url, 'url');
      const sealed_secret = before?.sealed_secret ?? ctx.services.secrets.encrypt(newWebhookSecret());
      return saveRecord(
        ctx,
        'webhooks',
        { ...input, events: [...new Set(input.events)], sealed_secret },
        before,
      );
    },
  },
);

async function withSecret(ctx: Context, key: { id: number }): Promise<Webhook & { secret: string }> {
  const hook = await webhookList.one(ctx, { id: key.id });
  return { ...hook, secret: ctx.services.secrets.decrypt(hook.sealed_secret) };
}

async function replaceSecret(ctx: Context, { id }: { id: number }): Promise<Webhook & { secret: string }> {
  await webhookList.one(ctx, { id });
  await updateRecord(
    ctx,
    'webhooks',
    { id },
    { sealed_secret: ctx.services.secrets.encrypt(newWebhookSecret()) },
  );
  return withSecret(ctx, { id });
}

const deliveryList = defineList(webhooksApi.deliveries, ({ db }, { webhook_id }) =>
  db
    .selectFrom('webhook_deliveries as delivery')
    .innerJoin('webhooks', 'webhooks.id', 'delivery.webhook_id')
    .selectAll('delivery')
    .select(['webhooks.name as webhook_name', 'active'])
    .where(given('webhook_id', webhook_id)),
);

const SHOWS_A_SECRET = { ownTransactions: true };

export const webhookRoutes: Route[] = [
  ...webhooks.routes.filter(({ endpoint }) => endpoint.method !== 'POST'),
  route(
    webhooksApi.create,
    (outer, input) => inTransaction(outer, async (ctx) => withSecret(ctx, await webhooks.create(ctx, input))),
    SHOWS_A_SECRET,
  ),
  route(
    webhooksApi.newSecret,
    (outer, key) => inTransaction(outer, (ctx) => replaceSecret(ctx, key)),
    SHOWS_A_SECRET,
  ),
  route(
    webhooksApi.test,
    async (ctx, key) => {
      await postMessage(ctx, await webhookList.one(ctx, key), messageOf(ctx, 'ping', {}));
      return { message: 'The receiver took a signed ping' };
    },
    { ownTransactions: true },
  ),
  route(webhooksApi.deliveries, deliveryList.page),
  route(webhooksApi.resend, (ctx, selection) =>
    deliveryList.bulk(ctx, selection, {
      whyNot: ({ active }) => (active ? undefined : 'Its webhook is not active'),
      async run(rows) {
        const ids = rows.map(({ id }) => id);
        await ctx.db
          .updateTable('webhook_deliveries')
          .set({ status: 'Queued', attempts: 0, last_error: null, sent_at: null })
          .where(withIds(ids))
          .execute();
        for (const id of ids) await ctx.services.jobs.enqueue(ctx, deliverWebhook, { id });
        return { total: ids.length, skipped: [] };
      },
    }),
  ),
];
