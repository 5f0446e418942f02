import type { CookieSerializeOptions } from '@fastify/cookie';
import { authApi, type Tokens } from '@precinct/shared-api/session';
import type { FastifyReply } from 'fastify';
import { inTransaction, type SystemContext } from '../context';
import { ApiError } from '../errors';
import { bearerToken } from '../http/bearer-token';
import { OWN_TRANSACTIONS, publicRoute, type Route, route } from '../http/route';
import { passwordSettings } from '../settings/installation-settings';
import { mailResetLink, resetPassword } from './password-reset';
import { confirmPassword, setPassword } from './passwords';
import {
  ACCESS_LIFE,
  endSession,
  endSessionsOf,
  refreshSession,
  SESSION_LIFE,
  type TokenPair,
} from './sessions';
import { signIn } from './sign-in';
import { countAttempt, throttled } from './throttle';

const COOKIE = 'precinct_refresh';

function cookieOptions({ services }: SystemContext): CookieSerializeOptions {
  const { authUrl, publicUrl } = services.config;
  const { pathname, protocol } = new URL(`${authUrl || publicUrl}/auth`);
  return { path: pathname, httpOnly: true, sameSite: 'strict', secure: protocol === 'https:' };
}

function handOver(ctx: SystemContext, reply: FastifyReply, { access, refresh }: TokenPair): Tokens {
  reply.setCookie(COOKIE, refresh, { ...cookieOptions(ctx), maxAge: SESSION_LIFE / 1000 });
  return { access_token: access, token_type: 'Bearer', expires_in: ACCESS_LIFE / 1000 };
}

export const authRoutes: Route[] = [
  publicRoute(authApi.login, async (ctx, { email, password }, { request, reply }) =>
    handOver(ctx, reply, await signIn(ctx, email, password, request.ip)),
  ),

  publicRoute(authApi.refresh, async (ctx, _input, { request, reply }) => {
    const tokens = await inTransaction(ctx, (trx) => refreshSession(trx, request.cookies[COOKIE] ?? ''));
    if (!tokens) throw new ApiError(401, 'Your session has ended. Sign in again');
    return handOver(ctx, reply, tokens);
  }),

  publicRoute(authApi.logout, async (ctx, _input, { request, reply }) => {
    await endSession(ctx, { access: bearerToken(request), refresh: request.cookies[COOKIE] });
    reply.clearCookie(COOKIE, cookieOptions(ctx));
    return { message: 'Signed out' };
  }),

  publicRoute(authApi.sendResetMail, async (ctx, { email }, { request }) => {
    await countAttempt(ctx, [
      { key: `reset mail from ${request.ip}`, attempts: 30 },
      { key: `reset mail ${email}`, attempts: 5 },
    ]);
    await inTransaction(ctx, (trx) => mailResetLink(trx, email));
    return { message: 'If that address has an account, a reset link is on its way' };
  }),

  publicRoute(authApi.resetPassword, async (ctx, { token, password }, { request }) => {
    await throttled(ctx, [{ key: `reset from ${request.ip}`, attempts: 30 }], () =>
      inTransaction(ctx, (trx) => resetPassword(trx, token, password)),
    );
    return { message: 'Your password has been changed. Sign in with it' };
  }),

  route(
    authApi.changePassword,
    async (ctx, { current_password, password }, session) => {
      await confirmPassword(ctx, current_password, 'current_password');
      await inTransaction(ctx, async (trx) => {
        await setPassword(trx, trx.actor.id, password);
        await endSessionsOf(trx, trx.actor.id, session.id);
      });
      return { message: 'Your password has been changed' };
    },
    OWN_TRANSACTIONS,
  ),

  route(authApi.passwordExpiry, async (ctx, _input, session) => ({
    expired: session.passwordExpired,
    expires_at: session.passwordExpiresAt,
    min_length: (await passwordSettings.read(ctx)).min_length,
  })),
];
