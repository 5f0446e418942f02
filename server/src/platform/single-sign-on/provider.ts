import type { SingleSignOnSettings } from '@precinct/shared-api/session';
import {
  allowInsecureRequests,
  ClientSecretBasic,
  ClientSecretPost,
  Configuration,
  discovery,
  None,
} from 'openid-client';
import type { SystemContext } from '../context';
import { refuse } from '../errors';
import { reasonOf } from '../http/call-out';
import { defineSettings } from '../settings/define-settings';

const TIMEOUT_SECONDS = 10;

export type ProviderSettings = SingleSignOnSettings & { client_secret: string | null };

export const providerSettings = defineSettings<ProviderSettings>(
  'sso',
  {
    enabled: false,
    provider_name: 'your company account',
    issuer: null,
    client_id: null,
    client_secret: null,
    scopes: 'openid email profile offline_access',
    trusts_emails: false,
  },
  ['client_secret'],
);

/** A redirect address may have no fragment, so the portal serves this one and passes its query to the page. */
export const CALLBACK_PATH = '/uni-login';

export function callbackAddresses({ services }: SystemContext): {
  redirect_uri: string;
  post_logout_uri: string;
} {
  const { publicUrl } = services.config;
  return { redirect_uri: publicUrl + CALLBACK_PATH, post_logout_uri: `${publicUrl}/` };
}

/** What the sign-in page calls the provider, if there is one. */
export async function providerName(ctx: SystemContext): Promise<string | null> {
  const { enabled, provider_name } = await providerSettings.read(ctx);
  return enabled ? provider_name : null;
}

/** The OAuth error code that the provider answered with, if it answered. */
export function errorCodeOf(error: unknown): string | undefined {
  const { error: code, status } = error as { error?: string; status?: number };
  return code ?? (status === 401 ? 'invalid_client' : undefined);
}

export function describeProviderError(error: unknown): string {
  const { error_description } = error as { error_description?: string };
  return (error_description ?? errorCodeOf(error) ?? reasonOf(error)).slice(0, 200);
}

/** Reads the provider's metadata. It calls out, so it runs outside a transaction. */
export async function connectProvider({
  issuer,
  client_id,
  client_secret,
}: ProviderSettings): Promise<Configuration> {
  if (!issuer || !client_id) refuse('Single sign-on is not set up');
  const execute = issuer.startsWith('http:') ? [allowInsecureRequests] : [];
  const found = await discovery(new URL(issuer), client_id, undefined, undefined, {
    execute,
    timeout: TIMEOUT_SECONDS,
  }).catch((error: unknown) =>
    refuse(`The sign-on provider cannot be reached: ${describeProviderError(error)}`),
  );
  const metadata = found.serverMetadata();
  const takesBasic = metadata.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
  const proof = client_secret ? (takesBasic ? ClientSecretBasic : ClientSecretPost)(client_secret) : None();
  const provider = new Configuration(metadata, client_id, undefined, proof);
  provider.timeout = TIMEOUT_SECONDS;
  for (const allow of execute) allow(provider);
  return provider;
}
