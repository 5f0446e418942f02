import type { MailSettings, PasswordSettings, RegionalSettings } from '@precinct/shared-api/platform';
import { defineSettings } from './define-settings';

export const passwordSettings = defineSettings<PasswordSettings>('password', {
  min_length: 10,
  expiry_days: 0,
  mfa_required: false,
});

export const regionalSettings = defineSettings<RegionalSettings>('regional', { time_zone: 'Asia/Singapore' });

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
