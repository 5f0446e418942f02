import type { CookieSerializeOptions } from '@fastify/cookie';
import type { Tokens } from '@precinct/shared-api/session';
import type { FastifyReply } from 'fastify';
import type { SystemContext } from '../context';
import { ACCESS_LIFE, SESSION_LIFE, type TokenPair } from './sessions';

export const REFRESH_COOKIE = 'precinct_refresh';

export function cookieOptions({ services }: SystemContext): CookieSerializeOptions {
  const { authUrl, publicUrl } = services.config;
  const { pathname, protocol } = new URL(`${authUrl || publicUrl}/auth`);
  return { path: pathname, httpOnly: true, sameSite: 'strict', secure: protocol === 'https:' };
}

export function handOver(ctx: SystemContext, reply: FastifyReply, { access, refresh }: TokenPair): Tokens {
  reply.setCookie(REFRESH_COOKIE, refresh, { ...cookieOptions(ctx), maxAge: SESSION_LIFE / 1000 });
  return { access_token: access, token_type: 'Bearer', expires_in: ACCESS_LIFE / 1000 };
}
