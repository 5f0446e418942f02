import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { singleSignOnApi } from '@precinct/shared-api/session';
import type { Client } from './client';

const encoded = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** A small OpenID provider whose claims a test chooses. The browser tests use a real one. */
export async function startIdentityProvider() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const codes = new Map<string, { claims: object; challenge: string | null }>();
  const state = { isWelcome: true, isDown: false, revoked: [] as (string | null)[] };

  function tokensFor(claims: object) {
    const now = Math.floor(Date.now() / 1000);
    const body = `${encoded({ alg: 'RS256' })}.${encoded({ iss: issuer, aud: 'precinct', iat: now, exp: now + 600, ...claims })}`;
    const id_token = `${body}.${sign('sha256', Buffer.from(body), privateKey).toString('base64url')}`;
    return {
      id_token,
      access_token: randomUUID(),
      refresh_token: 'provider-refresh-token',
      token_type: 'Bearer',
    };
  }

  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const answer = (status: number, content: object) =>
      void response
        .writeHead(status, { 'content-type': 'application/json', connection: 'close' })
        .end(JSON.stringify(content));
    if (state.isDown) return answer(503, {});
    if (request.url === '/keys') return answer(200, { keys: [publicKey.export({ format: 'jwk' })] });
    if (request.method === 'GET') {
      const endpoints = ['authorization', 'token', 'revocation', 'end_session'].map((name) => [
        `${name}_endpoint`,
        `${issuer}/${name}`,
      ]);
      return answer(200, {
        issuer,
        jwks_uri: `${issuer}/keys`,
        token_endpoint_auth_methods_supported: ['client_secret_post'],
        ...Object.fromEntries(endpoints),
      });
    }
    if (form.get('client_secret') !== settings.client_secret) return answer(401, { error: 'invalid_client' });
    if (request.url === '/revocation') return answer(200, { revoked: state.revoked.push(form.get('token')) });
    if (form.has('refresh_token') && state.isWelcome)
      return answer(200, { access_token: randomUUID(), token_type: 'Bearer' });
    const grant = codes.get(form.get('code') ?? '');
    codes.delete(form.get('code') ?? '');
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    return grant?.challenge === challenge
      ? answer(200, tokensFor(grant.claims))
      : answer(400, { error: 'invalid_grant' });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const settings = {
    enabled: true,
    provider_name: 'Meridian ID',
    issuer,
    client_id: 'precinct',
    client_secret: 'sso-secret-4711',
    scopes: 'openid email',
  };

  /** Begins a sign-on in this browser, and answers the query that the provider sends it back with. */
  async function signIn(browser: Client, email: string, claims = {}) {
    const asked = new URL((await browser.call(singleSignOnApi.start)).url).searchParams;
    const code = randomUUID();
    codes.set(code, {
      challenge: asked.get('code_challenge'),
      claims: { sub: `id of ${email}`, email, email_verified: true, nonce: asked.get('nonce'), ...claims },
    });
    return `?${new URLSearchParams({ code, state: asked.get('state')! })}`;
  }

  return { state, settings, signIn };
}
