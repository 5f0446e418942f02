import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';

type Item = Record<string, unknown>;

/** Answers as Garuda's Inspection Ops service is reported to. It is no copy of the real one. */
export async function startGarudaStandIn(port = 0) {
  const state = {
    facilities: [] as Item[],
    inspections: [] as Item[],
    /** Media ids by inspection id. One that is not listed has three. */
    images: {} as Record<string, string[]>,
    token: 'token-0',
    tokensIssued: 0,
    isDown: false,
  };
  const picture = await sharp({ create: { width: 640, height: 480, channels: 3, background: '#9db4c8' } })
    .jpeg()
    .toBuffer();

  function add(kind: 'facility' | 'inspection', list: Item[], body: string) {
    const item = { status: 'draft', ...JSON.parse(body), [`${kind}_id`]: `made-${kind}-${list.length + 1}` };
    list.push(item);
    return { [kind]: item };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://stand-in');
    const body = await text(request);
    const answer = (status: number, content: object) =>
      void response.writeHead(status, { connection: 'close' }).end(JSON.stringify(content));
    const succeed = (data: object) => answer(200, { status: 'success', data });
    const isPost = request.method === 'POST';

    if (state.isDown) return answer(503, { status: 'error', message: 'Down for maintenance' });
    if (pathname === '/token') {
      if (new URLSearchParams(body).get('client_secret') !== settings.client_secret) return answer(401, {});
      return answer(200, { access_token: (state.token = `token-${++state.tokensIssued}`) });
    }
    if (request.headers.authorization !== `Bearer ${state.token}`) return answer(401, { status: 'fail' });
    if (pathname === '/ops/facilities')
      return succeed(isPost ? add('facility', state.facilities, body) : { facilities: state.facilities });
    if (pathname === '/ops/inspections')
      return succeed(
        isPost ? add('inspection', state.inspections, body) : { inspections: state.inspections },
      );
    if (pathname === '/ops/images') {
      const id = searchParams.get('inspection_ids')!;
      return succeed({
        images: (state.images[id] ?? [1, 2, 3].map((n) => `${id}-${n}`)).map((media_id) => ({ media_id })),
      });
    }
    if (!pathname.startsWith('/m/')) return answer(404, { status: 'fail' });
    response
      .writeHead(200, { connection: 'close', 'content-type': 'image/jpeg' })
      .end(pathname.includes('script') ? '<script>alert(1)</script>' : picture);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const settings = {
    client_id: 'precinct',
    client_secret: 'garuda-secret-4711',
    company_id: 'company-1',
    token_url: `${url}/token`,
    api_url: `${url}/ops`,
    media_url: url,
  };
  server.unref();
  return { state, settings, close: () => new Promise((closed) => server.close(closed)) };
}
