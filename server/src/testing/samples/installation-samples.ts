import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { equals } from '@precinct/shared-api';
import { webhooksApi } from '@precinct/shared-api/notifications';
import {
  auditApi,
  defaultColumnsApi,
  openApi,
  purgingApi,
  recordHistory,
  referencesApi,
  settingsApi,
} from '@precinct/shared-api/platform';
import { authApi, sessionsApi, singleSignOnApi } from '@precinct/shared-api/session';
import { SMTPServer } from 'smtp-server';
import { addUser } from '../add-user';
import { startIdentityProvider } from '../identity-provider';
import { addOrder } from '../records';
import { belonging, make, resourceSamples } from './resource-samples';
import { hidden, sample } from './sample';
import { MARK, marked, type World } from './world';

const scope = 'none';
const shows = MARK;
const { ofInstallation } = belonging;
const nobody = { otherContract: 422, rivalSupplier: 422, otherSubtree: 422 } as const;
const asAdmin = ({ api }: World) => api.as('admin');
const inHarbour = ({ contract_id }: World) => ({ filter: { contract_id: equals(contract_id) } });

async function receiverUrl() {
  const server = createServer((_request, response) => response.writeHead(204, { connection: 'close' }).end());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const webhook = async () => ({ name: marked(), url: await receiverUrl(), events: ['order_issued' as const] });
const aWebhook = (world: World) => make(world, webhooksApi.create, webhook);
const none = { list: scope, get: scope, create: scope, change: scope } as const;

const columns = () => ({
  table_name: marked(),
  title: MARK,
  labels: [{ key: 'name', label: 'Name' }],
  settings: '{"fields":[],"show":["name"],"hide":[]}',
});

async function useProvider({ api }: World) {
  const provider = await startIdentityProvider();
  await api.as('admin').call(singleSignOnApi.save, provider.settings);
  return provider;
}

const USER_TRAILS = ['userInfo', 'duties'] as const;

export const installationSamples = [
  ...[auditApi.general.list, auditApi.general.export].map((endpoint) =>
    sample(endpoint, {
      scope: hidden,
      shows,
      input: (world) => ({
        filter: {
          ...inHarbour(world).filter,
          table_name: equals('properties'),
          record_id: equals(world.property.id),
        },
      }),
    }),
  ),
  ...USER_TRAILS.flatMap((trail) => [auditApi[trail].list, auditApi[trail].export]).map((endpoint) =>
    sample(endpoint, { scope: hidden, shows }),
  ),
  ...[auditApi.userActivities.list, auditApi.userActivities.export].map((endpoint) =>
    sample(endpoint, {
      scope: hidden,
      shows,
      input: ({ api, user }) => api.signIn(user.person).then(() => ({})),
    }),
  ),
  ...[auditApi.roles.list, auditApi.roles.export].map((endpoint) =>
    sample(endpoint, { scope: { ...hidden, otherContract: 'shared' }, shows: 'Property Executive' }),
  ),
  sample(recordHistory, {
    scope: hidden,
    shows,
    input: ({ order }) => ({ of_table: 'orders', of_id: order.id }),
  }),

  ...resourceSamples(
    referencesApi,
    { ...ofInstallation, list: scope, get: scope, change: { ...ofInstallation.change, rivalSupplier: 422 } },
    () => ({ list: 'unit' as const, name: marked() }),
  ),
  sample(defaultColumnsApi.list, {
    scope: ofInstallation.list,
    shows,
    input: (world) => make(world, defaultColumnsApi.save, columns).then(() => ({})),
  }),
  sample(defaultColumnsApi.save, { scope: ofInstallation.create, input: columns }),
  sample(defaultColumnsApi.delete, {
    scope: ofInstallation.change,
    input: async (world) => ({ ids: [(await make(world, defaultColumnsApi.save, columns)).id] }),
  }),
  sample(purgingApi.tables, { scope: nobody, caller: asAdmin, shows: 'Import logs' }),
  sample(purgingApi.list, {
    scope: nobody,
    caller: asAdmin,
    shows,
    input: () => ({ table_name: 'import_logs' }),
  }),
  sample(purgingApi.purge, {
    scope: nobody,
    caller: asAdmin,
    input: () => ({ table_name: 'text_messages', is_delete_all: true }),
  }),

  ...resourceSamples(webhooksApi, none, webhook),
  sample(webhooksApi.newSecret, { scope, shows: 'whsec_', input: aWebhook }),
  sample(webhooksApi.test, { scope, input: aWebhook }),
  sample(webhooksApi.deliveries, {
    scope,
    shows: 'order_issued',
    input: ({ api }) => addOrder(api).then(() => ({})),
  }),
  sample(webhooksApi.resend, {
    scope,
    input: async ({ api }) => ({
      ids: (
        await api.db.updateTable('webhook_deliveries').set({ status: 'Failed' }).returning('id').execute()
      ).map(({ id }) => id),
    }),
  }),

  sample(sessionsApi.list, { scope, shows: 'Password' }),
  sample(sessionsApi.revoke, {
    scope: { otherContract: 404, rivalSupplier: 404, otherSubtree: 404 },
    async caller({ api }) {
      const { person, client } = await addUser(api);
      await api.signIn(person);
      return client;
    },
    input: async (_, caller) => ({
      ids: (await caller.call(sessionsApi.list)).items.filter((one) => !one.is_current).map(({ id }) => id),
    }),
  }),
  sample(singleSignOnApi.settings, { scope, shows: '/uni-login' }),
  sample(singleSignOnApi.save, { scope, input: (_, caller) => caller.call(singleSignOnApi.settings) }),
  sample(singleSignOnApi.test, { scope, input: (world) => useProvider(world).then(() => ({})) }),
  sample(singleSignOnApi.start, { scope, shows: 'code_challenge' }),
  sample(singleSignOnApi.finish, {
    scope,
    input: async (world, caller) => ({
      query: await (await useProvider(world)).signIn(caller, world.user.email),
    }),
  }),
  sample(authApi.checkSetUpLink, { scope, endsIn: 'set up already', input: () => ({ token: '1.made-up' }) }),
  sample(authApi.setUp, {
    scope,
    endsIn: 'link is wrong',
    input: () => ({
      token: '1.made-up',
      company: 'Acme',
      name: 'Ana',
      email: 'ana@acme.example',
      password: 'a long password',
    }),
  }),
  sample(openApi, { scope, shows: 'Precinct API' }),
  sample(settingsApi.testMail, {
    scope,
    async input({ api }) {
      const smtp = new SMTPServer({ disabledCommands: ['STARTTLS'], disableReverseLookup: true });
      await once(smtp.listen(0, '127.0.0.1').unref(), 'listening');
      const { port } = smtp.server.address() as AddressInfo;
      await api.as('admin').call(settingsApi.saveMail, {
        host: '127.0.0.1',
        port,
        security: 'none',
        from: 'portal@precinct.test',
      });
      return {};
    },
  }),
];
