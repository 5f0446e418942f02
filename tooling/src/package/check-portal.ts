import assert from 'node:assert/strict';
import type { Page, Row } from '@precinct/shared-api';
import type { RemotesDocument } from '@precinct/shared-api/federation';
import type { Tokens } from '@precinct/shared-api/session';
import { nameOf, remoteFolders } from '../workspace';

export async function signIn(origin: string): Promise<string> {
  const attempt = (password: string): Promise<Response> =>
    fetch(`${origin}/auth/login`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email: 'admin@precinct.test', password }),
    });
  assert.equal((await attempt('not the password')).status, 422);
  const answer = await attempt('precinct-demo');
  assert.equal(answer.status, 200);
  return ((await answer.json()) as { data: Tokens }).data.access_token;
}

/** Uses a running demo in each way that needs a file, or a library that is loaded late. */
export async function checkPortal(origin: string): Promise<void> {
  const headers = { authorization: `Bearer ${await signIn(origin)}` };
  async function get(path: string): Promise<string> {
    const answer = await fetch(new URL(path, origin), { headers });
    const body = await answer.text();
    assert.equal(answer.status, 200, `${path} answered ${answer.status}: ${body.slice(0, 200)}`);
    return body;
  }
  const rowsOf = async (path: string): Promise<Row[]> =>
    (JSON.parse(await get(path)) as { data: Page<Row> }).data.items;

  const scripts = [...(await get('/')).matchAll(/<script[^>]* src="([^"]+)"/g)];
  assert.ok(scripts.length > 0, 'The page has no script');
  for (const [, script = ''] of scripts) await get(script);

  const { remotes } = JSON.parse(await get('/remotes.json')) as RemotesDocument;
  assert.deepEqual(remotes.map(({ name }) => name).sort(), remoteFolders().map(nameOf).sort());
  for (const { entry } of remotes) await get(entry);

  assert.match(await get('/api/orders/export?format=xlsx'), /^PK/);
  const [site] = await rowsOf('/api/tenant-site');
  assert.match(await get(`/api/tenant-site/qr-code/${site?.id}`), /^%PDF[^]*NotoSansSC/);

  for (const { id } of await rowsOf('/api/orders')) {
    if (!(await get(`/api/service-report?order_id=${id}`)).includes('.png')) continue;
    return assert.match(await get(`/api/service-report/generate-pdf?order_id=${id}`), /DCTDecode/);
  }
  assert.fail('The demo has no service report with a photo');
}
