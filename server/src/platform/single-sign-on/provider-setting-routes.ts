import type { OutputOf, ParsedInputOf } from '@precinct/shared-api';
import { singleSignOnApi } from '@precinct/shared-api/session';
import { genericGrantRequest } from 'openid-client';
import { newToken } from '../auth/tokens';
import type { Context, SystemContext } from '../context';
import { refuse } from '../errors';
import { requireEncrypted } from '../http/call-out';
import { OWN_TRANSACTIONS, type Route, route } from '../http/route';
import {
  callbackAddresses,
  connectProvider,
  describeProviderError,
  errorCodeOf,
  type ProviderSettings,
  providerSettings,
} from './provider';

const shown = (
  ctx: SystemContext,
  settings: ProviderSettings,
): OutputOf<typeof singleSignOnApi.settings> => ({
  ...settings,
  ...callbackAddresses(ctx),
  has_secret: settings.client_secret !== null,
});

async function save(
  ctx: Context,
  input: ParsedInputOf<typeof singleSignOnApi.save>,
): Promise<ProviderSettings> {
  const { enabled, issuer, client_id, scopes } = input;
  if (enabled && !issuer) refuse('Required', 'issuer');
  if (enabled && !client_id) refuse('Required', 'client_id');
  if (issuer) requireEncrypted(issuer, 'issuer');
  if (!scopes.split(/\s+/).includes('openid')) refuse('The scopes must include openid', 'scopes');

  const before = await providerSettings.read(ctx);
  const isSameClient = before.issuer === issuer && before.client_id === client_id;
  // Nobody could confirm these sessions any more.
  if (!enabled || !isSameClient)
    await ctx.db.deleteFrom('sessions').where('provider_tokens', 'is not', null).execute();
  return providerSettings.save(ctx, {
    ...input,
    client_secret: input.client_secret ?? (isSameClient ? before.client_secret : null),
  });
}

/** Redeems a made-up code. A provider that knows the client refuses the code, and one that does not refuses the client. */
async function test(ctx: Context): Promise<{ message: string }> {
  const provider = await connectProvider(await providerSettings.read(ctx));
  const grant = {
    code: newToken(),
    code_verifier: newToken(),
    redirect_uri: callbackAddresses(ctx).redirect_uri,
  };
  await genericGrantRequest(provider, 'authorization_code', grant).catch((error: unknown) => {
    const code = errorCodeOf(error);
    if (code === 'invalid_client')
      refuse('The provider answers, but does not accept this client id and secret');
    if (code !== 'invalid_grant') refuse(`The provider refused the test: ${describeProviderError(error)}`);
  });
  return { message: 'The provider answers, and accepts this client' };
}

export const providerSettingRoutes: Route[] = [
  route(singleSignOnApi.settings, async (ctx) => shown(ctx, await providerSettings.read(ctx))),
  route(singleSignOnApi.save, async (ctx, input) => shown(ctx, await save(ctx, input))),
  route(singleSignOnApi.test, test, OWN_TRANSACTIONS),
];
