import { appTokensApi, releasesApi, reportReleaseError } from '@precinct/shared-api/platform';
import { refusal, statusesOf, tablesHolding, usePrecinct } from '../../testing';
import {
  buildFiles,
  bundleOf,
  publish,
  remotesFor,
  versionFor,
  writeDist,
  writeShell,
} from '../../testing/builds';
import { sweepFiles } from '../files/sweep-files';
import { adoptBundledRemotes } from './adopt-bundled';

const api = usePrecinct();
const admin = api.as('admin');
const OFFICER = ['officer@precinct.test'];
const fetchFile = (url: string, encodings = '') =>
  api.precinct.http.inject({ url, headers: { 'accept-encoding': encodings } });
const versionsOf = (remote: string) =>
  Promise.all(['officer', 'finance', undefined].map((person) => versionFor(api, remote, person)));

beforeAll(() => writeShell(api));

describe('who gets which version', () => {
  test('a preview reaches only its users, until it is promoted', async () => {
    await publish(api, 'mfe-a', '1.0.0');
    await publish(api, 'mfe-a', '2.0.0', {}, OFFICER);
    expect(await versionsOf('mfe-a')).toEqual(['2.0.0', '1.0.0', '1.0.0']);

    const state = await admin.call(releasesApi.activate, { remote: 'mfe-a' });
    expect(state).toMatchObject({
      live: { version: '2.0.0' },
      preview: null,
      preview_users: [],
      rollback_version: '1.0.0',
    });
    expect(await versionsOf('mfe-a')).toEqual(['2.0.0', '2.0.0', '2.0.0']);
  });

  test('each rollback goes one version further back, and leaves a preview alone', async () => {
    for (const version of ['1.0.0', '2.0.0', '3.0.0']) await publish(api, 'mfe-b', version);
    await publish(api, 'mfe-b', '4.0.0', {}, OFFICER);
    await admin.call(releasesApi.rollBack, { remote: 'mfe-b' });
    expect(await versionsOf('mfe-b')).toEqual(['4.0.0', '2.0.0', '2.0.0']);
    await admin.call(releasesApi.rollBack, { remote: 'mfe-b' });
    const { timeline } = await admin.call(releasesApi.endPreview, { remote: 'mfe-b' });
    expect(await versionsOf('mfe-b')).toEqual(['1.0.0', '1.0.0', '1.0.0']);
    expect(timeline.slice(0, 4).map(({ action }) => action)).toEqual([
      'Preview ended',
      'Rolled back from 2.0.0 to 1.0.0',
      'Rolled back from 3.0.0 to 2.0.0',
      '4.0.0 given to preview users',
    ]);
  });

  test('releasing the live version again ends a preview', async () => {
    await publish(api, 'mfe-a', '3.0.0', {}, OFFICER);
    await admin.call(releasesApi.activate, { remote: 'mfe-a', version: '2.0.0' });
    expect(await versionFor(api, 'mfe-a', 'officer')).toBe('2.0.0');
  });

  test('two people who roll back the same version at once roll back once', async () => {
    for (const version of ['1.0.0', '2.0.0', '3.0.0']) await publish(api, 'mfe-c', version);
    const rollBack = () => admin.send(releasesApi.rollBack, { remote: 'mfe-c', from: '3.0.0' });
    expect(await statusesOf([rollBack(), rollBack()])).toEqual([200, 409]);
    expect(await versionFor(api, 'mfe-c')).toBe('2.0.0');
  });

  test('a new remote is coming soon for those outside its preview, and again when it is withdrawn', async () => {
    const comingSoon = async () => (await remotesFor(api, 'finance')).coming_soon;
    const area = { title: 'The mfe-d area', paths: ['/v2/mfe-d'] };
    await publish(api, 'mfe-d', '1.0.0', {}, OFFICER);
    expect([await versionsOf('mfe-d'), await comingSoon()]).toEqual([
      ['1.0.0', undefined, undefined],
      [area],
    ]);
    await admin.call(releasesApi.activate, { remote: 'mfe-d' });
    expect(await comingSoon()).toEqual([]);
    await admin.call(releasesApi.rollBack, { remote: 'mfe-d' });
    expect(await comingSoon()).toEqual([area]);
    expect(await admin.fail(releasesApi.rollBack, { remote: 'mfe-d' })).toEqual(
      refusal(422, 'no earlier version'),
    );
    await admin.call(releasesApi.activate, { remote: 'mfe-d', version: '1.0.0' });
  });

  test('the same build again is the same release, and a preview for an unknown user stores nothing', async () => {
    await publish(api, 'mfe-e', '1.0.0');
    await publish(api, 'mfe-e', '1.0.0');
    await expect(publish(api, 'mfe-e', '2.0.0', {}, ['nobody@precinct.test'])).rejects.toThrow(
      'No active user has the address nobody@',
    );
    expect((await admin.call(releasesApi.list, { remote: 'mfe-e' })).total).toBe(1);
  });
});

describe("a version's files", () => {
  test('stay after later releases, a rollback and the sweep, and can never be changed', async () => {
    for (const version of ['1.0.0', '2.0.0', '3.0.0']) await publish(api, 'mfe-f', version);
    await admin.call(releasesApi.rollBack, { remote: 'mfe-f' });
    await sweepFiles.run({ ...api.precinct.newContext(), now: new Date(Date.now() + 30 * 86_400_000) }, {});
    for (const version of ['1.0.0', '3.0.0']) {
      const { body, headers } = await fetchFile(`/remotes/mfe-f/${version}/page.js`);
      expect([body, headers['cache-control']]).toEqual([
        `// page of ${version}`,
        'public, max-age=31536000, immutable',
      ]);
    }
    expect((await fetchFile('/remotes/mfe-f/1.0.0/gone.js')).statusCode).toBe(404);
    await expect(api.db.deleteFrom('release_files').execute()).rejects.toThrow('cannot be changed');
  });

  test('come compressed to a browser that asks, and never as a page', async () => {
    const files = buildFiles('mfe-g', '1.0.0', {}, { 'page.js.br': 'squeezed', 'index.html': '<p>Hello' });
    await admin.call(releasesApi.publish, { remote: 'mfe-g', bundle: bundleOf(files) });
    const { body, headers } = await fetchFile('/remotes/mfe-g/1.0.0/page.js', 'gzip, br');
    expect([body, headers['content-encoding'], headers['content-type']]).toEqual([
      'squeezed',
      'br',
      'text/javascript; charset=utf-8',
    ]);
    expect((await fetchFile('/remotes/mfe-g/1.0.0/index.html')).headers['content-type']).toBe(
      'application/octet-stream',
    );
  });
});

describe('the builds that come with the server', () => {
  async function startWith(version: string) {
    writeDist(api, 'mfe-h', buildFiles('mfe-h', version));
    await adoptBundledRemotes(api.precinct.newContext());
    return versionFor(api, 'mfe-h');
  }

  test('go live at start, until someone rolls back, and again once the bundled one is chosen', async () => {
    expect(await startWith('1.0.0')).toBe('1.0.0');
    expect(await admin.fail(releasesApi.rollBack, { remote: 'mfe-h' })).toEqual(
      refusal(422, 'no earlier version'),
    );
    expect(await startWith('2.0.0')).toBe('2.0.0');
    expect(await admin.call(releasesApi.rollBack, { remote: 'mfe-h' })).toMatchObject({
      live_by: 'Alicia Goh',
      is_managed: true,
    });
    expect([await startWith('2.0.0'), await startWith('3.0.0')]).toEqual(['1.0.0', '1.0.0']);
    await admin.call(releasesApi.activate, { remote: 'mfe-h', version: '3.0.0' });
    expect(await startWith('4.0.0')).toBe('4.0.0');
  });

  test('do not go live if their preview was refused', async () => {
    await expect(publish(api, 'mfe-h', '5.0.0', {}, ['mistyped@precinct.test'])).rejects.toThrow(
      'No active user',
    );
    expect(await startWith('5.0.0')).toBe('4.0.0');
  });
});

describe('an app token', () => {
  test('releases its own remote under its own name, and no other, until it is revoked', async () => {
    const { id, token } = await admin.call(appTokensApi.create, { name: 'Pipeline', remote: 'mfe-i' });
    const pipeline = api.visitor(token);
    const inputFor = (remote: string) => ({
      remote,
      bundle: bundleOf(buildFiles(remote, '9.0.0')),
      note: 'First',
    });

    const { live } = await pipeline.call(releasesApi.publish, inputFor('mfe-i'));
    expect(live).toMatchObject({ version: '9.0.0', released_by: 'Pipeline (app token)', note: 'First' });
    const trail = api.db
      .selectFrom('audit_entries')
      .select(['user_id', 'app_token_id'])
      .orderBy('id', 'desc');
    expect(await trail.executeTakeFirst()).toEqual({ user_id: null, app_token_id: id });
    expect(await tablesHolding(api.db, token.split('.')[1]!)).toEqual([]);

    await publish(api, 'mfe-j', '1.0.0');
    const { publish: send, remote, activate, preview, endPreview, rollBack } = releasesApi;
    for (const endpoint of [send, remote, activate, preview, endPreview, rollBack]) {
      const input = {
        ...(endpoint === send && inputFor('mfe-j')),
        remote: 'mfe-j',
        version: '1.0.0',
        preview_users: OFFICER,
      };
      expect(await pipeline.fail(endpoint, input)).toEqual(
        refusal(422, 'This token is for mfe-i, not for mfe-j'),
      );
    }

    await admin.call(appTokensApi.revoke, { ids: [id] });
    expect(await pipeline.fail(releasesApi.remote, { remote: 'mfe-i' })).toEqual(refusal(401));
  });
});

describe('errors from browsers', () => {
  const report = {
    remote: 'mfe-k',
    version: '2.0.0',
    during: 'render',
    place: '/v2/k/:id',
    message: 'x is undefined',
  } as const;

  test('are counted by version and kind', async () => {
    await publish(api, 'mfe-k', '1.0.0');
    await publish(api, 'mfe-k', '2.0.0');
    await api.as('officer').call(reportReleaseError, report);
    await api.as('supplier').call(reportReleaseError, report);
    await api.as('officer').call(reportReleaseError, { ...report, during: 'load' });

    const errors = await admin.call(releasesApi.errors, { remote: 'mfe-k', sortColumn: 'id' });
    expect(errors.items).toMatchObject([
      { during: 'render', occurrences: 2, last_user_name: 'Kelvin Ong' },
      { during: 'load', occurrences: 1 },
    ]);
    const releases = await admin.call(releasesApi.list, { remote: 'mfe-k' });
    expect(releases.items.map(({ version, errors: count }) => [version, count])).toEqual([
      ['2.0.0', 3],
      ['1.0.0', 0],
    ]);
  });

  test('are limited for each user', async () => {
    const helpdesk = api.as('helpdesk');
    for (let sent = 0; sent < 60; sent += 1) await helpdesk.call(reportReleaseError, report);
    expect(await helpdesk.fail(reportReleaseError, report)).toEqual(refusal(429));
  });
});
