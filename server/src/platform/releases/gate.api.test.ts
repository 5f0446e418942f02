import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { RemoteBuild } from '@precinct/shared-api/federation';
import { releasesApi } from '@precinct/shared-api/platform';
import { refusal, statusesOf, usePrecinct } from '../../testing';
import { buildFiles, bundleOf, needs, pageAt, publish, remotesFor, versionFor } from '../../testing/builds';

const api = usePrecinct();
const admin = api.as('admin');
const PART = { slot: 'order.related', id: 'invoices', order: 1, access: 'order:read' };
const CARD = { slot: 'dashboard.card', id: 'card', order: 1, access: 'signed-in' };

beforeAll(async () => {
  await publish(api, 'mfe-host', '1.0.0', {
    pages: [pageAt('/v2/host/:id')],
    redirects: { '/v2/host': '/v2/host/1' },
    ...needs({ slots: [PART.slot] }),
  });
  await publish(api, 'mfe-money', '1.0.0', { parts: [PART, CARD] });
});

const candidate = (changes: Partial<RemoteBuild> = {}) =>
  buildFiles('mfe-money', '2.0.0', { parts: [PART, CARD], ...changes });
const without = (name: string) =>
  Object.fromEntries(Object.entries(candidate()).filter(([file]) => file !== name));
const sharing = (name: string, range: string, ...exports: string[]) =>
  candidate(needs({ shared: { [name]: { range, exports } } }));

describe('the gate refuses, with the reason, a release', () => {
  test.each([
    ['without a chunk', without('page.js'), 'The file page.js is missing'],
    ['without its entry', without('remoteEntry.js'), 'The file remoteEntry.js is missing'],
    ['without its description', without('remote.json'), 'remote.json is missing'],
    [
      'with a changed file',
      { ...candidate(), 'page.js': 'other' },
      'The file page.js is not the one that was built',
    ],
    [
      'with a file outside its folder',
      buildFiles('mfe-money', '2.0.0', {}, { '../a.js': 'a' }),
      'remote.json, at files',
    ],
    [
      'that needs a newer shared package',
      sharing('@precinct/shared-ui', '^1.3.0'),
      'needs @precinct/shared-ui ^1.3.0, but the running shell has 1.2.0',
    ],
    [
      'that needs an older React',
      sharing('react', '^18.2.0'),
      'needs react ^18.2.0, but the running shell has 19.3.1',
    ],
    [
      'that needs a singleton that there is not',
      sharing('leaflet', '^1.0.0'),
      'needs leaflet, which the running shell does not provide',
    ],
    [
      'that uses an export that shared-ui lacks',
      sharing('@precinct/shared-ui', '^1.0.0', 'Page', 'Chart'),
      'uses Chart, which the running @precinct/shared-ui does not export',
    ],
    [
      'that uses an export that shared-auth lacks',
      sharing('@precinct/shared-auth', '^1.0.0', 'useTeam'),
      'uses useTeam, which the running @precinct/shared-auth',
    ],
    [
      'that needs a call that the server lacks',
      candidate(needs({ calls: ['GET /api/orders', 'PUT /api/orders'] })),
      'refused. It calls PUT /api/orders, which the running server lacks',
    ],
    [
      'that needs a permission that the server lacks',
      candidate({ pages: [{ ...pageAt('/v2/money'), access: 'rockets:read' }] }),
      'the permission rockets:read',
    ],
    [
      'that drops a part that another remote shows',
      candidate({ parts: [CARD] }),
      'drops the part invoices, which mfe-host shows in order.related',
    ],
    [
      "that claims another remote's route",
      candidate({ pages: [pageAt('/v2/Host/:other')] }),
      'claims the route /v2/Host/:other, which belongs to mfe-host',
    ],
    [
      "that claims one record of another remote's route",
      candidate({ pages: [pageAt('/v2/host/7')] }),
      'belongs to mfe-host',
    ],
    [
      "that redirects another remote's address",
      candidate({ redirects: { '/v2/host': '/v2/money' } }),
      'claims the route /v2/host,',
    ],
    ["that claims the shell's route", candidate({ pages: [pageAt('/login')] }), 'belongs to the shell'],
    ['that claims a wildcard', candidate({ pages: [pageAt('/v2/*')] }), 'without wildcards'],
    ['of another remote', buildFiles('mfe-host', '2.0.0'), 'This is a build of mfe-host, not of mfe-money'],
    [
      'that changes a version',
      buildFiles('mfe-money', '1.0.0', { parts: [PART, CARD] }, { 'new.js': '' }),
      'mfe-money 1.0.0 already exists, with other files',
    ],
  ])('%s', async (_case, files, reason) => {
    expect(await admin.fail(releasesApi.publish, { remote: 'mfe-money', bundle: bundleOf(files) })).toEqual(
      refusal(422, reason),
    );
    expect(await versionFor(api, 'mfe-money')).toBe('1.0.0');
    expect((await admin.call(releasesApi.list, { remote: 'mfe-money' })).total).toBe(1);
  });

  test('that is no zip file, or that has too many files', async () => {
    const send = (bundle: File) => admin.fail(releasesApi.publish, { remote: 'mfe-money', bundle });
    expect(await send(new File(['hello'], 'a.zip'))).toEqual(refusal(422, 'not a zip file'));
    const many = Object.fromEntries(Array.from({ length: 2_002 }, (_, at) => [`${at}.js`, '']));
    expect(await send(bundleOf(many))).toEqual(refusal(422, 'at most 2000 files'));
  });
});

test("a refusal gives every reason, also for a preview, and stays in the remote's history", async () => {
  const bundle = bundleOf(candidate({ parts: [], ...needs({ calls: ['GET /api/rockets'] }) }));
  const { message } = await admin.fail(releasesApi.publish, {
    remote: 'mfe-money',
    bundle,
    preview_users: ['officer@precinct.test'],
  });
  expect(message).toMatch(/GET \/api\/rockets.*drops the part invoices/);
  const { timeline } = await admin.call(releasesApi.remote, { remote: 'mfe-money' });
  expect(timeline[0]).toMatchObject({ action: '2.0.0 refused', actor: 'Alicia Goh', remark: message });
});

test('a word may stand where another remote has an id, and a part that only the shell shows, or that is retired, may go', async () => {
  await publish(api, 'mfe-money', '3.0.0', { parts: [PART], pages: [pageAt('/v2/host/settings')] });
  await publish(api, 'mfe-money', '4.0.0', { parts: [], retiredParts: ['invoices'] });
  expect(await versionFor(api, 'mfe-money')).toBe('4.0.0');
});

test('a stored version is gated again when it is activated', async () => {
  await publish(api, 'mfe-host', '2.0.0', { pages: [pageAt('/v2/host/settings')] });
  expect(await admin.fail(releasesApi.activate, { remote: 'mfe-money', version: '3.0.0' })).toEqual(
    refusal(422, 'belongs to mfe-host'),
  );
});

test('of two remotes that claim one route at once, one is refused', async () => {
  const claim = (remote: string) =>
    admin.send(releasesApi.publish, {
      remote,
      bundle: bundleOf(buildFiles(remote, '1.0.0', { pages: [pageAt('/v2/prize')] })),
    });
  expect(await statusesOf([claim('mfe-first'), claim('mfe-second')])).toEqual([200, 422]);
});

describe('a build on another origin', () => {
  const GOOD_HEADERS = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
  const host = {
    files: buildFiles('mfe-far', '1.0.0'),
    headers: GOOD_HEADERS as object,
    status: 200,
    requests: 0,
  };
  const cdn = createServer((request, response) => {
    const content = host.files[request.url!.replace('/far/', '')];
    host.requests += 1;
    response.writeHead(content === undefined ? 404 : host.status, { ...host.headers }).end(content);
  });
  const origin = () => `http://127.0.0.1:${(cdn.address() as AddressInfo).port}`;
  const input = () => ({ remote: 'mfe-far', url: `${origin()}/far` });
  beforeAll(() => once(cdn.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => once(cdn.close(), 'close'));

  test('is not even asked for until a super user allows its origin', async () => {
    expect(await admin.fail(releasesApi.publish, input())).toEqual(
      refusal(422, `may not be served from ${origin()}`),
    );
    expect(host.requests).toBe(0);
    await admin.call(releasesApi.saveSettings, { origins: [origin()] });
  });

  test.each([
    [
      'without CORS',
      { headers: { 'content-type': 'text/javascript' } },
      'without "Access-Control-Allow-Origin: http://127.0.0.1:4400"',
    ],
    [
      'as the wrong type',
      { headers: { ...GOOD_HEADERS, 'content-type': 'text/html' } },
      'not served as JavaScript',
    ],
    [
      'with a file missing',
      { files: { ...host.files, 'page.js': undefined } },
      'The file page.js is missing',
    ],
    [
      'with a file changed',
      { files: { ...host.files, 'page.js': 'other' } },
      'page.js is not the one that was built',
    ],
    [
      'behind a redirect',
      { status: 302, headers: { location: '/far/remote.json' } },
      'remote.json is missing',
    ],
  ])('is refused %s', async (_case, fault, reason) => {
    const sound = { ...host };
    Object.assign(host, fault);
    const failure = await admin.fail(releasesApi.publish, input());
    Object.assign(host, sound);
    expect(failure).toEqual(refusal(422, reason));
  });

  test("is given to browsers by its address and its entry's hash, and its origin must then stay allowed", async () => {
    await admin.call(releasesApi.publish, input());
    expect((await remotesFor(api)).remotes.find(({ name }) => name === 'mfe-far')).toMatchObject({
      entry: `${origin()}/far/remoteEntry.js`,
      integrity: `sha256-${JSON.parse(host.files['remote.json']!).files['remoteEntry.js']}`,
    });
    expect(await admin.fail(releasesApi.saveSettings, { origins: [] })).toEqual(
      refusal(422, 'mfe-far 1.0.0 is being served from'),
    );
  });

  test.each([
    'http://cdn.example.com',
    'https://cdn.example.com/path',
    'https://*.example.com',
    "https://a.example; script-src 'unsafe-inline'",
  ])('%s is no origin for the script policy', async (text) => {
    expect(await admin.fail(releasesApi.saveSettings, { origins: [origin(), text] })).toEqual(
      refusal(422, 'Write an origin as'),
    );
  });
});
