import { authApi } from '@precinct/shared-api/session';
import { inTransaction } from '../context';
import { ApiError } from '../errors';
import { bearerToken } from '../http/bearer-token';
import { OWN_TRANSACTIONS, publicRoute, type Route, route } from '../http/route';
import { passwordSettings } from '../settings/installation-settings';
import { askProvider, leaveProvider } from '../single-sign-on/provider-session';
import { originOf } from './origin';
import { checkResetLink, mailResetLink, resetPassword } from './password-reset';
import { confirmPassword, setPassword } from './passwords';
import { cookieOptions, handOver, REFRESH_COOKIE } from './refresh-cookie';
import { endSession, endSessionsOf, refreshSession } from './sessions';
import { signIn } from './sign-in';
import { countAttempt, throttled } from './throttle';

export const authRoutes: Route[] = [
  publicRoute(authApi.login, async (ctx, { email, password }, { request, reply }) =>
    handOver(ctx, reply, await signIn(ctx, email, password, originOf(request))),
  ),

  publicRoute(authApi.refresh, async (ctx, _input, { request, reply }) => {
    const cookie = request.cookies[REFRESH_COOKIE] ?? '';
    await askProvider(ctx, cookie);
    const tokens = await inTransaction(ctx, (trx) => refreshSession(trx, cookie));
    if (!tokens) throw new ApiError(401, 'Your session has ended. Sign in again');
    return handOver(ctx, reply, tokens);
  }),

  publicRoute(authApi.logout, async (ctx, _input, { request, reply }) => {
    const providerTokens = await endSession(ctx, {
      access: bearerToken(request),
      refresh: request.cookies[REFRESH_COOKIE],
    });
    reply.clearCookie(REFRESH_COOKIE, cookieOptions(ctx));
    return {
      message: 'Signed out',
      logout_url: providerTokens && (await leaveProvider(ctx, providerTokens)),
    };
  }),

  publicRoute(authApi.sendResetMail, async (ctx, { email }, { request }) => {
    await countAttempt(ctx, [
      { key: `reset mail from ${request.ip}`, attempts: 30 },
      { key: `reset mail ${email}`, attempts: 5 },
    ]);
    await inTransaction(ctx, (trx) => mailResetLink(trx, email));
    return { message: 'If that address has an account, a reset link is on its way' };
  }),

  publicRoute(authApi.checkResetLink, async (ctx, { token }, { request }) => {
    await throttled(ctx, [{ key: `reset from ${request.ip}`, attempts: 30 }], () =>
      checkResetLink(ctx, token),
    );
    return { message: 'The link works' };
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
