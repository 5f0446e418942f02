import {
  type Access,
  type ColumnKind,
  type Endpoint,
  filterTypes,
  type ListEndpoint,
  type Permission,
} from '@precinct/shared-api';
import { appTokensApi, settingsApi } from '@precinct/shared-api/platform';
import { modules } from './open-precinct';
import { addUser, type Client, everyPermission, fingerprintOf, refusal, usePrecinct } from './testing';
import { badBodies, badInputs, brokenJson, extremeInputs } from './testing/bad-inputs';
import { samples } from './testing/samples';
import { type Stranger, strangers } from './testing/samples/sample';
import { buildWorld, type World } from './testing/samples/world';

const api = usePrecinct();
const endpoints = modules.flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint));
const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;
const namesWith = (access: Access) =>
  endpoints
    .filter((one) => one.access === access)
    .map(nameOf)
    .sort();

let world: World;
let users: Record<Stranger | 'entitled' | 'beforeTwoFactor' | 'expired' | 'appToken', Client>;

beforeAll(async () => {
  world = await buildWorld(api);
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

const lacking = new Map<Access, Client>();
async function userWithAllBut(access: Permission | 'super-user') {
  const permissions = everyPermission.filter((permission) => permission !== access);
  if (!lacking.has(access)) lacking.set(access, (await addUser(api, { permissions })).client);
  return lacking.get(access)!;
}

/** For each kind of column: a value that it can hold, and the filter types that suit it besides the general ones. */
const KINDS: Record<ColumnKind, [value: string, ...types: string[]]> = {
  id: ['1', 'collection', 'number', 'percent'],
  number: ['1.5', 'collection', 'number', 'percent'],
  money: ['1.50', 'collection', 'number', 'percent'],
  percent: ['9', 'collection', 'number', 'percent'],
  text: ['a', 'collection'],
  choice: ['a', 'collection'],
  date: ['2026-04-01', 'collection', 'date'],
  instant: ['2026-04-01', 'date'],
  boolean: ['true', 'collection', 'boolean'],
  json: ['2026-04-01', 'collection', 'json_text', 'json_date', 'json_collection'],
};
const GENERAL_TYPES = ['text', 'equal', 'null', 'not-null'];

describe('the API as a whole', () => {
  test('has one sample call for each endpoint, in testing/samples', () => {
    expect(samples.map(({ endpoint }) => nameOf(endpoint)).sort()).toEqual(endpoints.map(nameOf).sort());
  });

  test('is public only where it must be', () => {
    expect(namesWith('public')).toEqual([
      'GET /api/files/signed',
      'POST /auth/login',
      'POST /auth/logout',
      'POST /auth/password/email',
      'POST /auth/password/reset',
      'POST /auth/refresh',
    ]);
  });

  test('answers only the calls that finish a sign-in before it is finished', () => {
    expect(namesWith('before-two-factor')).toEqual([
      'GET /api/users/mfa',
      'GET /api/users/profile',
      'POST /api/users/mfa',
      'POST /api/users/qr-code',
      'POST /api/users/recover-secret',
      'POST /api/users/verify-code',
    ]);
    expect(namesWith('before-new-password')).toEqual([
      'GET /api/users/check-password-expired',
      'POST /api/users/change-password',
    ]);
  });

  test('describes each endpoint in the public OpenAPI document', async () => {
    const { paths } = (await api.precinct.http.inject('/api/openapi.json')).json();
    const described = Object.keys(paths).flatMap((path) =>
      Object.keys(paths[path]).map(
        (method) => `${method.toUpperCase()} ${path} ${paths[path][method]['x-access']}`,
      ),
    );
    expect(described.sort()).toEqual(endpoints.map((one) => `${nameOf(one)} ${one.access}`).sort());
  });

  test.each([
    ['/api/nothing-here', 404],
    ['/api/orders/%E0%A4%A', 422],
    [`/api/orders/${'9'.repeat(200)}`, 422],
  ])('answers the address %s in the usual form', async (url, status) => {
    const response = await api.precinct.http.inject(url);
    expect([response.statusCode, response.json()]).toEqual([
      status,
      { error: { message: expect.any(String) } },
    ]);
  });
});

// The refusals come first. That the same input then succeeds shows that each was for the reason intended.
describe.each(samples.map((one) => [nameOf(one.endpoint), one] as const))('%s', (_name, sample) => {
  const { endpoint, scope, shows } = sample;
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
      const client = await userWithAllBut(access as Permission);
      expect(await client.fail(endpoint, input)).toEqual(refusal(403));
    });
  }

  if (scope !== 'none') {
    test.each(strangers.filter((one) => scope[one] !== 'allowed'))(
      'keeps to the scope of %s',
      async (stranger) => {
        const expected = scope[stranger];
        if (typeof expected === 'number') {
          const before = await fingerprintOf(api.db);
          expect(await users[stranger].fail(endpoint, input)).toEqual(refusal(expected));
          expect(await fingerprintOf(api.db)).toEqual(before);
        } else {
          const { statusCode, body } = await users[stranger].send(endpoint, input);
          expect(shows).toBeDefined();
          expect([statusCode, body.includes(shows!) ? 'shared' : 'hidden']).toEqual([200, expected]);
        }
      },
    );
  }

  const hasInput = endpoint.method !== 'GET' || badInputs(endpoint, {}).length > 0;
  if (hasInput) {
    test('422 with a message for bad input, and nothing saved', async () => {
      const before = await fingerprintOf(api.db);
      const attempts = [
        ...badInputs(endpoint, input).map((bad) => ({ ...bad, overrides: {} })),
        ...Object.entries(endpoint.method === 'GET' ? {} : badBodies).map(([change, overrides]) => ({
          change,
          input,
          overrides,
        })),
      ];
      const wrong: string[] = [];
      for (const attempt of attempts) {
        const response = await caller.send(endpoint, attempt.input, attempt.overrides);
        if (response.statusCode !== 422 || !response.json().error.message)
          wrong.push(`${attempt.change} gave ${response.statusCode}`);
      }
      expect(wrong).toEqual([]);
      expect(await fingerprintOf(api.db)).toEqual(before);
    });
  }

  if ('columns' in endpoint) {
    const columns = Object.entries((endpoint as ListEndpoint).columns);
    test.each(columns)('sorts by %s, and runs or refuses each filter type on it', async (key, { kind }) => {
      const [value, ...suited] = KINDS[kind];
      const column = kind === 'json' ? `${key}.a` : key;
      const statusOf = async (query: object) =>
        (await caller.send(endpoint, { ...input, limit: 1, ...query })).statusCode;

      const accepted: string[] = [];
      for (const type of filterTypes) {
        const status = await statusOf({ filter: { [column]: { type, value } } });
        if (status !== 422) accepted.push(status === 200 ? type : `${type} gave ${status}`);
      }
      expect(accepted.sort()).toEqual([...GENERAL_TYPES, ...suited].sort());
      expect(await statusOf({ sortColumn: key })).toBe(kind === 'json' ? 422 : 200);
      const isText = ['text', 'choice', 'json'].includes(kind);
      expect(await statusOf({ filter: { [column]: { type: 'equal', value: '9'.repeat(40) } } })).toBe(
        isText ? 200 : 422,
      );
    });
  }

  test('succeeds for an entitled user', async () => {
    const { statusCode, body } = await caller.send(endpoint, input);
    expect({ statusCode, body }).toEqual({ statusCode: 200, body: expect.stringContaining(shows ?? '') });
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
