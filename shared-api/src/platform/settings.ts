import * as z from 'zod';
import { endpoint, field } from '../core';

export const PASSWORDS_KEPT = 12;

const passwordSettings = z.object({
  min_length: field.wholeNumber(8, 64),
  /** 0: passwords never expire. */
  expiry_days: field.wholeNumber(0, 3650),
  mfa_required: z.boolean(),
  /** How many passwords before the current one cannot be chosen again. */
  history: field.wholeNumber(0, PASSWORDS_KEPT),
  /** So many wrong passwords in a row lock an account. 0: never. */
  lockout_attempts: field.wholeNumber(0, 10),
  lockout_minutes: field.wholeNumber(1, 1440),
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
    access: 'password_management:read',
    input: field.nothing,
    output: passwordSettings,
  }),
  savePassword: endpoint('POST /api/password-settings', {
    summary: 'Save the sign-in rules',
    changesSession: true,
    access: 'password_management:update',
    input: passwordSettings.partial({ history: true, lockout_attempts: true, lockout_minutes: true }),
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
  testMail: endpoint('POST /api/mail-settings/test', {
    summary: 'Connect and sign in to the saved mail server',
    access: 'super-user',
    input: field.nothing,
    output: field.message,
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
