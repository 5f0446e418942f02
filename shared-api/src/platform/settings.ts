import * as z from 'zod';
import { endpoint, field } from '../core';

const passwordSettings = z.object({
  min_length: field.wholeNumber(8, 64),
  /** 0: passwords never expire. */
  expiry_days: field.wholeNumber(0, 3650),
  mfa_required: z.boolean(),
});

const smtpSecurities = ['starttls', 'tls', 'none'] as const;

const mailSettings = z.object({
  /** Without a host, mail is kept in the outbox. */
  host: field.optionalText(253),
  port: field.wholeNumber(1, 65_535),
  security: field.oneOf(smtpSecurities),
  username: field.optionalText(),
  from: field.email,
});

const shownMailSettings = mailSettings.extend({ has_password: z.boolean() });
const regionalSettings = z.object({ time_zone: field.timeZone });

export type PasswordSettings = z.output<typeof passwordSettings>;
export type MailSettings = z.output<typeof mailSettings>;
export type RegionalSettings = z.output<typeof regionalSettings>;

export const settingsApi = {
  password: endpoint('GET /api/password-settings', {
    summary: 'Read the sign-in rules',
    access: 'super-user',
    input: field.nothing,
    output: passwordSettings,
  }),
  savePassword: endpoint('POST /api/password-settings', {
    summary: 'Save the sign-in rules',
    changesSession: true,
    access: 'super-user',
    input: passwordSettings,
    output: passwordSettings,
  }),
  mail: endpoint('GET /api/mail-settings', {
    summary: 'Read the mail server settings, without their password',
    access: 'super-user',
    input: field.nothing,
    output: shownMailSettings,
  }),
  saveMail: endpoint('POST /api/mail-settings', {
    summary: 'Save the mail server settings; a blank password keeps the stored one',
    access: 'super-user',
    input: mailSettings.extend({ password: z.string().max(500).nullish() }),
    output: shownMailSettings,
  }),
  regional: endpoint('GET /api/regional-settings', {
    summary: "Read the installation's time zone",
    access: 'super-user',
    input: field.nothing,
    output: regionalSettings,
  }),
  saveRegional: endpoint('POST /api/regional-settings', {
    summary: "Save the installation's time zone",
    changesSession: true,
    access: 'super-user',
    input: regionalSettings,
    output: regionalSettings,
  }),
};
