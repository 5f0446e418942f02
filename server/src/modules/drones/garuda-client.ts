import { limits } from '@precinct/shared-api';
import type { z } from 'zod';
import { bodyOf, callOut, refuse, type SystemContext } from '../../platform';
import { type Connection, garudaSettings } from './garuda-settings';

export interface Garuda {
  companyId: string | null;
  /** The `data` of an answer. With a body, it is a POST. */
  ask: <Data>(path: string, data: z.ZodType<Data>, body?: object) => Promise<Data>;
  picture: (mediaId: string, size: string) => Promise<Buffer>;
}

/** A token lasts for days, and only this process needs it. */
let cached: { key: string; token: string } | undefined;

async function jsonOf(response: Response): Promise<Record<string, unknown>> {
  const text = (await bodyOf(response, limits.fileBytes)).toString();
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

async function tokenFor(connection: Connection, renew: boolean): Promise<string> {
  const key = JSON.stringify(connection);
  if (!renew && cached?.key === key) return cached.token;
  const response = await callOut(connection.token_url, {
    method: 'POST',
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      client_id: connection.client_id ?? '',
      client_secret: connection.client_secret ?? '',
      resource: 'urn:wl:jwt',
    }),
  });
  const { access_token: token } = await jsonOf(response);
  if (!response.ok || typeof token !== 'string')
    refuse(`Garuda did not accept the client id and secret (it answered ${response.status})`);
  cached = { key, token };
  return token;
}

/** Its calls go out, so it is used outside a transaction. */
export async function connectGaruda(ctx: SystemContext, { renewToken = false } = {}): Promise<Garuda> {
  const connection = await garudaSettings.read(ctx);
  if (!connection.client_id)
    refuse('Garuda is not set up. A super user can do that under Settings, Integrations');
  if (renewToken) await tokenFor(connection, true);

  async function send(base: string, path: string, body?: object): Promise<Response> {
    const attempt = async (renew: boolean): Promise<Response> =>
      callOut(base.replace(/\/$/, '') + path, {
        headers: {
          authorization: `Bearer ${await tokenFor(connection, renew)}`,
          ...(body && { 'content-type': 'application/json' }),
        },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
    const response = await attempt(false);
    if (response.status !== 401) return response;
    await response.body?.cancel();
    return attempt(true);
  }

  return {
    companyId: connection.company_id,
    async ask(path, data, body) {
      const response = await send(connection.api_url, path, body);
      const answer = await jsonOf(response);
      if (!response.ok || answer.status !== 'success')
        refuse(
          `Garuda refused: ${typeof answer.message === 'string' ? answer.message.slice(0, 200) : `it answered ${response.status}`}`,
        );
      return data.safeParse(answer.data).data ?? refuse('Garuda answered in a form that is not understood');
    },
    async picture(mediaId, size) {
      const response = await send(connection.media_url, `/m/${encodeURIComponent(mediaId)}/${size}`);
      const content = await bodyOf(response, limits.fileBytes);
      return response.ok
        ? content
        : refuse(`Garuda did not give the picture (it answered ${response.status})`);
    },
  };
}
