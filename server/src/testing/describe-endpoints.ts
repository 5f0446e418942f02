import { type Endpoint, everyPermission, type ListEndpoint } from '@precinct/shared-api';
import { appTokensApi, settingsApi } from '@precinct/shared-api/platform';
import { addUser } from './add-user';
import { badBodies, badInputs, brokenJson, extremeInputs } from './bad-inputs';
import { type Client, refusal } from './client';
import { columnFaults } from './column-faults';
import { watchChanges } from './read-store';
import { type Sample, type Stranger, strangers } from './samples/sample';
import { buildWorld, type World } from './samples/world';
import type { TestApi } from './use-precinct';

export const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;

/** Tries each sample signed out, without its permission, out of scope, with bad input, and then as it should be. */
export function describeEndpoints(api: TestApi, samples: Sample[]) {
  let world: World;
  let changedTables: () => Promise<string[]>;
  let users: Record<Stranger | 'entitled' | 'beforeTwoFactor' | 'expired' | 'appToken', Client>;

  beforeAll(async () => {
    world = await buildWorld(api);
    changedTables = await watchChanges(api.db);
    const expired = await addUser(api, { is_super: true });
    await api.db
      .updateTable('credentials')
      .set({ password_changed_at: '2000-01-01T00:00:00Z' })
      .where('user_id', '=', expired.id)
      .execute();
    await api
      .as('admin')
      .call(settingsApi.savePassword, { min_length: 10, expiry_days: 90, mfa_required: false });
    const { token } = await api
      .as('admin')
      .call(appTokensApi.create, { name: 'Pipeline', remote: 'mfe-other' });
    users = {
      appToken: api.visitor(token),
      entitled: (await addUser(api)).client,
      expired: expired.client,
      beforeTwoFactor: (await addUser(api, { is_super: true, mfa_required: true })).client,
      otherContract: (await addUser(api, { contract_id: api.ids.contract.northgate })).client,
      rivalSupplier: (await addUser(api, { company: 'keystone', kind: 'supplier' })).client,
      otherSubtree: (await addUser(api, { property_id: api.ids.property('Harbour East') })).client,
    };
  });

  // One reader checks every input against its schema, so a field that endpoints share is spoilt only once.
  const spoilt = new Set<string>();
  const isNew = (key: string) => !spoilt.has(key) && Boolean(spoilt.add(key));

  const lacking = new Map<string, Client>();
  async function userWithAllBut(needed: string[]) {
    const permissions = everyPermission.filter((permission) => !needed.includes(permission));
    if (!lacking.has(needed.join())) lacking.set(needed.join(), (await addUser(api, { permissions })).client);
    return lacking.get(needed.join())!;
  }

  // The refusals come first. That the same input then succeeds shows that each was for the reason intended.
  describe.each(samples.map((one) => [nameOf(one.endpoint), one] as const))('%s', (_name, sample) => {
    const { endpoint, scope, shows, endsIn } = sample;
    const { access } = endpoint;
    const badBody = endpoint.method === 'GET' ? {} : brokenJson;
    let caller: Client;
    let input: object;

    beforeAll(async () => {
      const usual = access.startsWith('super-user') ? api.as('admin') : users.entitled;
      caller = (await sample.caller?.(world)) ?? (access === 'public' ? api.visitor() : usual);
      input = ((await sample.input?.(world, caller)) ?? {}) as object;
    });

    if (access !== 'public') {
      test('401 when signed out, before the body is read', async () => {
        expect(await api.visitor().fail(endpoint, input)).toEqual(refusal(401));
        expect(await api.visitor('made-up').fail(endpoint, input, badBody)).toEqual(refusal(401));
      });

      test('is closed to an app token, or limited to its remote', async () => {
        const expected =
          access === 'super-user-or-token' ? refusal(422, 'This token is for mfe-other') : refusal(403);
        expect(await users.appToken.fail(endpoint, input)).toEqual(expected);
      });

      test('403 until the sign-in is finished, unless the call helps to finish it', async () => {
        const answered = endpoint.method === 'GET' ? 200 : 422;
        const statusFor = async (client: Client) => (await client.send(endpoint, input, badBody)).statusCode;
        expect(await statusFor(users.beforeTwoFactor)).toBe(access === 'before-two-factor' ? answered : 403);
        expect(await statusFor(users.expired)).toBe(access.startsWith('before-') ? answered : 403);
      });
    }

    if (access.startsWith('super-user') || access.includes(':')) {
      test(`403 with every permission but ${access}`, async () => {
        const client = await userWithAllBut([
          access,
          ...(endpoint.alsoOpenTo ?? []),
          endpoint.masterAccess ?? '',
        ]);
        expect(await client.fail(endpoint, input)).toEqual(refusal(403));
      });
    }

    if (scope !== 'none') {
      test("keeps to each stranger's scope", async () => {
        await changedTables();
        const outcomes: Record<string, unknown> = {};
        for (const stranger of strangers.filter((one) => typeof scope[one] === 'number'))
          outcomes[stranger] = (await users[stranger].fail(endpoint, input)).status;
        expect(await changedTables()).toEqual([]);
        for (const stranger of strangers.filter((one) => typeof scope[one] !== 'number')) {
          const answer =
            scope[stranger] === 'allowed' ? undefined : await users[stranger].send(endpoint, input);
          if (!answer) outcomes[stranger] = 'allowed';
          else if (answer.statusCode !== 200 || shows === undefined) outcomes[stranger] = answer.statusCode;
          else outcomes[stranger] = answer.body.includes(shows) ? 'shared' : 'hidden';
        }
        expect(outcomes).toEqual(scope);
      });
    }

    const hasInput = endpoint.method !== 'GET' || badInputs(endpoint, {}).length > 0;
    if (hasInput) {
      test('422 with a message for bad input, and nothing saved', async () => {
        await changedTables();
        const attempts = [
          ...badInputs(endpoint, input).map((bad) => ({ ...bad, overrides: {} })),
          ...Object.entries(endpoint.method === 'GET' ? {} : badBodies).map(([change, overrides]) => ({
            change,
            input,
            overrides,
            key: `${endpoint.method} ${access === 'public'} ${change}`,
          })),
        ].filter(({ key }, at) => isNew(key) || at === 0);
        const wrong: string[] = [];
        for (const attempt of attempts) {
          const response = await caller.send(endpoint, attempt.input, attempt.overrides);
          if (response.statusCode !== 422 || !response.json().error.message)
            wrong.push(`${attempt.change} gave ${response.statusCode}`);
        }
        expect(wrong).toEqual([]);
        expect(await changedTables()).toEqual([]);
      });
    }

    if ('columns' in endpoint) {
      test('sorts by each column, and runs each filter type that suits it', async () => {
        const statusOf = async (query: object) =>
          (await caller.send(endpoint, { ...input, limit: 1, ...query })).statusCode;
        expect(await columnFaults(endpoint as ListEndpoint, statusOf)).toEqual([]);
      });
    }

    test(endsIn ? 'lets an entitled user through' : 'succeeds for an entitled user', async () => {
      const { statusCode, body } = await caller.send(endpoint, input);
      expect({ statusCode, body }).toEqual({
        statusCode: endsIn ? 422 : 200,
        body: expect.stringContaining(endsIn ?? shows ?? ''),
      });
    });

    // Saved settings would change the rules for every later test.
    if (!access.startsWith('super-user') && extremeInputs(endpoint, {}).length > 0) {
      test('never fails on the extremes that its schema allows', async () => {
        const failed: string[] = [];
        for (const extreme of extremeInputs(endpoint, input)) {
          if ((await caller.send(endpoint, extreme.input)).statusCode >= 500) failed.push(extreme.change);
        }
        expect(failed).toEqual([]);
      });
    }
  });
}
