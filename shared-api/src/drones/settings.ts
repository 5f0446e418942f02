import { z } from 'zod';
import { endpoint, field } from '../core';

const settings = z.object({
  /** Null: it is not set up. */
  client_id: field.optionalText(),
  /** Garuda's id of the company that facilities and inspections are made for. */
  company_id: field.optionalText(),
  token_url: field.webAddress,
  api_url: field.webAddress,
  media_url: field.webAddress,
});

export type GarudaSettings = z.output<typeof settings>;

const shown = settings.extend({ has_secret: z.boolean() });

export const garudaApi = {
  status: endpoint('GET /api/garuda/status', {
    summary: 'Say whether Garuda is set up, and how it was last read',
    access: 'drone_inspection:read',
    input: field.nothing,
    output: z.object({
      is_set_up: z.boolean(),
      synced_at: z.string().nullable(),
      sync_error: z.string().nullable(),
    }),
  }),
  sync: endpoint('POST /api/garuda/sync', {
    summary: 'Read the facilities and inspections from Garuda now. It also happens every hour',
    access: 'drone_inspection:update',
    input: field.nothing,
    output: z.object({ facilities: z.number(), inspections: z.number() }),
  }),
  settings: endpoint('GET /api/garuda/settings', {
    summary: 'Read the Garuda settings, without their secret',
    access: 'super-user',
    input: field.nothing,
    output: shown,
  }),
  save: endpoint('POST /api/garuda/settings', {
    summary: 'Save the Garuda settings; a blank secret keeps the stored one',
    access: 'super-user',
    input: settings.extend({ client_secret: field.optionalText(500) }),
    output: shown,
  }),
  test: endpoint('POST /api/garuda/token', {
    summary: 'Sign in to Garuda and read from it, as a test. The token stays on the server',
    access: 'super-user',
    input: z.object({ refresh_token: field.flag(true) }),
    output: field.message,
  }),
};
