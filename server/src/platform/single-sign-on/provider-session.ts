import { buildEndSessionUrl, refreshTokenGrant, tokenRevocation } from 'openid-client';
import { hashToken } from '../auth/tokens';
import { recordActivity } from '../auth/user-activity';
import type { SystemContext } from '../context';
import { ApiError } from '../errors';
import {
  callbackAddresses,
  connectProvider,
  describeProviderError,
  errorCodeOf,
  providerSettings,
} from './provider';

interface ProviderTokens {
  id_token?: string;
  refresh_token?: string;
}

export function sealProviderTokens(
  { services }: SystemContext,
  { id_token, refresh_token }: ProviderTokens,
): string {
  return services.secrets.encrypt(JSON.stringify({ id_token, refresh_token }));
}

const unseal = ({ services }: SystemContext, sealed: string): ProviderTokens =>
  JSON.parse(services.secrets.decrypt(sealed)) as ProviderTokens;

/** Before a single sign-on session is renewed, the provider is asked. If it no longer agrees, the session ends. */
export async function askProvider(ctx: SystemContext, refreshToken: string): Promise<void> {
  const session = await ctx.db
    .selectFrom('sessions')
    .select(['id', 'user_id', 'provider_tokens'])
    .where('refresh_hash', '=', hashToken(refreshToken))
    .executeTakeFirst();
  if (!session?.provider_tokens) return;
  const tokens = unseal(ctx, session.provider_tokens);
  if (!tokens.refresh_token) return;
  try {
    const renewed = await refreshTokenGrant(
      await connectProvider(await providerSettings.read(ctx)),
      tokens.refresh_token,
    );
    const provider_tokens = sealProviderTokens(ctx, { ...tokens, ...renewed });
    await ctx.db.updateTable('sessions').set({ provider_tokens }).where('id', '=', session.id).execute();
  } catch (error) {
    if (errorCodeOf(error) !== 'invalid_grant')
      throw new ApiError(503, 'The sign-on provider cannot be reached. Try again');
    await ctx.db.deleteFrom('sessions').where('id', '=', session.id).execute();
    await recordActivity(ctx, session.user_id, 'signed out by the provider');
  }
}

/** Gives up the provider's token, and answers where the browser signs out there. Our own session has ended already. */
export async function leaveProvider(ctx: SystemContext, sealed: string): Promise<string | undefined> {
  const { id_token, refresh_token } = unseal(ctx, sealed);
  try {
    const provider = await connectProvider(await providerSettings.read(ctx));
    const { revocation_endpoint, end_session_endpoint } = provider.serverMetadata();
    if (refresh_token && revocation_endpoint) await tokenRevocation(provider, refresh_token);
    if (!end_session_endpoint) return undefined;
    const post_logout_redirect_uri = callbackAddresses(ctx).post_logout_uri;
    return buildEndSessionUrl(provider, {
      post_logout_redirect_uri,
      ...(id_token && { id_token_hint: id_token }),
    }).href;
  } catch (error) {
    ctx.services.log.warn(`The sign-on provider was not told of a sign-out: ${describeProviderError(error)}`);
    return undefined;
  }
}
