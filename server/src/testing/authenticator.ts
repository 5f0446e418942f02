import { twoFactorApi } from '@precinct/shared-api/session';
import { TOTP } from 'otpauth';
import type { Client } from './client';
import type { TestApi } from './use-precinct';

/** What an authenticator app shows, this many 30-second steps from the test's clock. */
export function codeNow({ clock }: TestApi, secret: string, steps = 0) {
  return new TOTP({ secret }).generate({ timestamp: clock.now.getTime() + steps * 30_000 });
}

/** Switches two-factor on, which uses up the current code. */
export async function enrol(api: TestApi, client: Client) {
  const { secret } = await client.call(twoFactorApi.startEnrolment);
  return { secret, ...(await client.call(twoFactorApi.confirmEnrolment, { code: codeNow(api, secret) })) };
}
