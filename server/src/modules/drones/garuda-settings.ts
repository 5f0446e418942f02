import type { ParsedInputOf } from '@precinct/shared-api';
import type { garudaApi } from '@precinct/shared-api/drones';
import { type GarudaSettings } from '@precinct/shared-api/drones';
import { type Context, defineSettings, refuse, requireEncrypted } from '../../platform';

export type Connection = GarudaSettings & { client_secret: string | null };

export const garudaSettings = defineSettings<Connection>(
  'garuda',
  {
    client_id: null,
    client_secret: null,
    company_id: null,
    token_url: 'https://identity.garuda.io/token',
    api_url: 'https://api.mydronefleets.com/inspection-ops',
    media_url: 'https://media.mydronefleets.com',
  },
  ['client_secret'],
);

const ADDRESSES = ['token_url', 'api_url', 'media_url'] as const;

/** The stored secret, and the tokens that it earns, go only to the addresses that it was entered for. */
export async function saveGarudaSettings(
  ctx: Context,
  input: ParsedInputOf<typeof garudaApi.save>,
): Promise<Connection> {
  for (const key of ADDRESSES) requireEncrypted(input[key], key);
  if (!input.client_id) return garudaSettings.save(ctx, { ...input, client_secret: null });
  if (!input.company_id) refuse('Required', 'company_id');
  const before = await garudaSettings.read(ctx);
  const isSame = ([...ADDRESSES, 'client_id'] as const).every((key) => input[key] === before[key]);
  const client_secret = input.client_secret ?? (isSame ? before.client_secret : null);
  if (!client_secret)
    refuse(
      before.client_secret ? 'Enter the secret again for the new client or address' : 'Required',
      'client_secret',
    );
  return garudaSettings.save(ctx, { ...input, client_secret });
}
