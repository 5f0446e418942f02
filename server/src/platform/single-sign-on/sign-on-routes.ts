import { singleSignOnApi } from '@precinct/shared-api/session';
import {
  authorizationCodeGrant,
  buildAuthorizationUrl,
  calculatePKCECodeChallenge,
  fetchUserInfo,
} from 'openid-client';
import { originOf } from '../auth/origin';
import { cookieOptions, handOver } from '../auth/refresh-cookie';
import { admit } from '../auth/sign-in';
import { countAttempt, throttled } from '../auth/throttle';
import { later, MINUTE, newToken } from '../auth/tokens';
import { inTransaction, type SystemContext } from '../context';
import { refuse } from '../errors';
import { publicRoute, type Route } from '../http/route';
import { findAccount, type Identity } from './find-account';
import {
  callbackAddresses,
  connectProvider,
  describeProviderError,
  type ProviderSettings,
  providerSettings,
} from './provider';
import { sealProviderTokens } from './provider-session';

const ATTEMPT_COOKIE = 'precinct_sign_on';
const ATTEMPT_LIFE = 10 * MINUTE;

/** It waits, encrypted, in a cookie: only the browser that began a sign-on can finish it, on any replica. */
interface Attempt {
  verifier: string;
  state: string;
  nonce: string;
  expires_at: string;
}

function attemptIn({ services, now }: SystemContext, cookie = ''): Attempt {
  try {
    const attempt = JSON.parse(services.secrets.decrypt(cookie)) as Attempt;
    if (attempt.expires_at > now.toISOString()) return attempt;
  } catch {
    // A missing or altered cookie gets the same answer as an old one.
  }
  return refuse('This sign-on has expired, or was begun in another browser. Try again');
}

async function enabledSettings(ctx: SystemContext): Promise<ProviderSettings> {
  const settings = await providerSettings.read(ctx);
  return settings.enabled ? settings : refuse('Single sign-on is not set up. Sign in with your password');
}

async function redeem(
  ctx: SystemContext,
  attempt: Attempt,
  query: string,
): Promise<[Identity, sealedTokens: string]> {
  const settings = await enabledSettings(ctx);
  const provider = await connectProvider(settings);
  const callback = Object.assign(new URL(callbackAddresses(ctx).redirect_uri), { search: query });
  try {
    const tokens = await authorizationCodeGrant(provider, callback, {
      pkceCodeVerifier: attempt.verifier,
      expectedState: attempt.state,
      expectedNonce: attempt.nonce,
      idTokenExpected: true,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('It sent no ID token');
    const { email, email_verified } =
      claims.email || !provider.serverMetadata().userinfo_endpoint
        ? claims
        : await fetchUserInfo(provider, tokens.access_token, claims.sub);
    const identity = {
      issuer: claims.iss,
      subject: claims.sub,
      email: typeof email === 'string' ? email : undefined,
      isEmailTrusted: email_verified === true || (email_verified === undefined && settings.trusts_emails),
    };
    return [identity, sealProviderTokens(ctx, tokens)];
  } catch (error) {
    return refuse(`The provider did not sign you in: ${describeProviderError(error)}`);
  }
}

export const signOnRoutes: Route[] = [
  publicRoute(singleSignOnApi.start, async (ctx, _input, { request, reply }) => {
    const settings = await enabledSettings(ctx);
    // A whole office may share one address.
    await countAttempt(ctx, [{ key: `sign-on from ${request.ip}`, attempts: 2_000 }]);
    const attempt: Attempt = {
      verifier: newToken(),
      state: newToken(),
      nonce: newToken(),
      expires_at: later(ctx.now, ATTEMPT_LIFE),
    };
    const { href } = buildAuthorizationUrl(await connectProvider(settings), {
      redirect_uri: callbackAddresses(ctx).redirect_uri,
      scope: settings.scopes,
      code_challenge: await calculatePKCECodeChallenge(attempt.verifier),
      code_challenge_method: 'S256',
      state: attempt.state,
      nonce: attempt.nonce,
    });
    const sealed = ctx.services.secrets.encrypt(JSON.stringify(attempt));
    reply.setCookie(ATTEMPT_COOKIE, sealed, { ...cookieOptions(ctx), maxAge: ATTEMPT_LIFE / 1000 });
    return { url: href };
  }),
  publicRoute(singleSignOnApi.finish, async (ctx, { query }, { request, reply }) => {
    const attempt = attemptIn(ctx, request.cookies[ATTEMPT_COOKIE]);
    reply.clearCookie(ATTEMPT_COOKIE, cookieOptions(ctx));
    const limits = [{ key: `finish sign-on from ${request.ip}`, attempts: 100 }];
    const [identity, sealed] = await throttled(ctx, limits, () => redeem(ctx, attempt, query));
    const userId = await findAccount(ctx, identity);
    return handOver(
      ctx,
      reply,
      await inTransaction(ctx, (trx) => admit(trx, userId, originOf(request), sealed)),
    );
  }),
];
