import type { MailSettings, PasswordSettings, RegionalSettings } from '@precinct/shared-api/platform';
import { type RawBuilder, sql } from 'kysely';
import { defineSettings } from './define-settings';

export const passwordSettings = defineSettings<PasswordSettings>('password', {
  min_length: 10,
  expiry_days: 0,
  mfa_required: false,
  history: 0,
  lockout_attempts: 0,
  lockout_minutes: 30,
});

const DEFAULT_ZONE = 'Asia/Singapore';

export const regionalSettings = defineSettings<RegionalSettings>('regional', { time_zone: DEFAULT_ZONE });

export const mailSettings = defineSettings<MailSettings & { password: string | null }>(
  'mail',
  {
    host: null,
    port: 587,
    security: 'starttls',
    username: null,
    password: null,
    from: 'no-reply@example.com',
  },
  ['password'],
);

/** The regional settings' time zone, for a query that cannot wait for them to be read. */
export const installationZone: RawBuilder<string> = sql<string>`
  coalesce((select value::jsonb #>> '{}' from settings where name = 'regional.time_zone'), ${DEFAULT_ZONE})`;
