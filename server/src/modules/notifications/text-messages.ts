import { smsApi, type SmsGateway } from '@precinct/shared-api/notifications';
import {
  type Attempt,
  attemptDelivery,
  callOut,
  defineList,
  defineSettings,
  DELIVERY_RETRIES,
  installationZone,
  type Job,
  refuse,
  type Route,
  route,
  type SystemContext,
} from '../../platform';

/** Six joined messages. */
const MAX_LENGTH = 918;

type Gateway = SmsGateway & { authorization: string | null };

const gatewaySettings = defineSettings<Gateway>(
  'sms',
  {
    url: null,
    format: 'json',
    to_field: 'to',
    text_field: 'text',
    sender_field: null,
    sender: null,
    authorization: null,
  },
  ['authorization'],
);

async function post(url: string, gateway: Gateway, phone: string, text: string): Promise<null> {
  const { format, to_field, text_field, sender_field, sender, authorization } = gateway;
  const fields = {
    [to_field]: phone,
    [text_field]: text,
    ...(sender_field && sender && { [sender_field]: sender }),
  };
  const response = await callOut(url, {
    method: 'POST',
    headers: {
      ...(format === 'json' && { 'content-type': 'application/json' }),
      ...(authorization && { authorization }),
    },
    body: format === 'json' ? JSON.stringify(fields) : new URLSearchParams(fields),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The gateway answered ${response.status} ${response.statusText}`);
  return null;
}

export const deliverText: Job<{ id: number }> = {
  name: 'deliver-text',
  retries: DELIVERY_RETRIES,
  async run(ctx, { id }) {
    const message = await ctx.db
      .selectFrom('text_messages')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (message?.status !== 'Queued') return;
    const record = async (outcome: Partial<Attempt>): Promise<void> =>
      void (await ctx.db.updateTable('text_messages').set(outcome).where('id', '=', id).execute());
    const gateway = await gatewaySettings.read(ctx);
    const { url } = gateway;
    if (!url) return record({ status: 'Kept' });
    await attemptDelivery(ctx, message, () => post(url, gateway, message.phone, message.body), record);
  },
};

export const dialled = (phone: string): string => phone.replace(/(?!^\+)\D/g, '');

/** It is sent after the transaction commits, if there is a gateway. */
export async function queueText(ctx: SystemContext, phone: string, text: string): Promise<void> {
  const { url } = await gatewaySettings.read(ctx);
  const number = dialled(phone);
  if (!number) return;
  const { id } = await ctx.db
    .insertInto('text_messages')
    .values({
      phone: number,
      body: [...text].slice(0, MAX_LENGTH).join(''),
      status: url ? 'Queued' : 'Kept',
      created_at: ctx.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (url) await ctx.services.jobs.enqueue(ctx, deliverText, { id });
}

const shown = (gateway: Gateway): SmsGateway & { has_authorization: boolean } => ({
  ...gateway,
  has_authorization: gateway.authorization !== null,
});

const originOf = (url: string | null): string | null => url && new URL(url).origin;

const messageList = defineList(smsApi.list, ({ db }) =>
  db.selectFrom('text_messages').selectAll().select(installationZone.as('time_zone')),
);

export const textMessageRoutes: Route[] = [
  route(smsApi.list, messageList.page),
  route(smsApi.gateway, async (ctx) => shown(await gatewaySettings.read(ctx))),
  route(smsApi.saveGateway, async (ctx, input) => {
    if (input.url && new URL(input.url).username)
      refuse('Put the credentials in the Authorization header, not in the address', 'url');
    if (input.authorization && /[^ -~]/.test(input.authorization))
      refuse('A header has only plain characters', 'authorization');
    const before = await gatewaySettings.read(ctx);
    const kept = originOf(before.url) === originOf(input.url) ? before.authorization : null;
    return shown(await gatewaySettings.save(ctx, { ...input, authorization: input.authorization ?? kept }));
  }),
  route(smsApi.test, async (ctx, { phone }) => {
    if (!(await gatewaySettings.read(ctx)).url) refuse("Save the gateway's address first");
    await queueText(ctx, phone, 'This is a test message from Precinct.');
    return { message: 'The message is queued' };
  }),
];
