import { z } from 'zod';
import { endpoint, field } from '../core';
import { tokens } from './auth';

const settings = z.object({
  enabled: field.flag(),
  /** Completes "Sign in with …". */
  provider_name: field.text(50),
  issuer: field.optional(field.webAddress),
  client_id: field.optionalText(),
  scopes: field.text(),
  /** For a provider that vouches for every address, and sends no `email_verified`. */
  trusts_emails: field.flag(),
});

export type SingleSignOnSettings = z.output<typeof settings>;

const shown = settings.extend({
  has_secret: z.boolean(),
  /** To register with the provider. */
  redirect_uri: z.string(),
  post_logout_uri: z.string(),
});

export const singleSignOnApi = {
  start: endpoint('POST /auth/sso/start', {
    summary: "Begin a single sign-on, and receive the provider's address to go to",
    access: 'public',
    input: field.nothing,
    output: z.object({ url: z.string() }),
  }),
  finish: endpoint('POST /auth/sso/finish', {
    summary: 'Finish a single sign-on with the query that the provider sent back',
    access: 'public',
    input: z.object({ query: field.text(8000) }),
    output: tokens,
  }),
  settings: endpoint('GET /api/sso-settings', {
    summary: 'Read the single sign-on settings, without their secret',
    access: 'super-user',
    input: field.nothing,
    output: shown,
  }),
  save: endpoint('POST /api/sso-settings', {
    summary: 'Save the single sign-on settings; a blank secret keeps the stored one',
    access: 'super-user',
    input: settings.extend({ client_secret: field.optionalText(500) }),
    output: shown,
  }),
  test: endpoint('POST /api/sso-settings/test', {
    summary: 'Ask the saved provider whether it knows this client',
    access: 'super-user',
    input: field.nothing,
    output: field.message,
  }),
};
