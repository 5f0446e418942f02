import { z } from 'zod';
import { column, endpoint, field, resourceEndpoints } from '../core';

export const appPlatforms = ['Android', 'iOS'] as const;

const platform = field.oneOf(appPlatforms);
const versionNumber = field
  .text(30)
  .regex(/^(0|[1-9]\d{0,5})(\.(0|[1-9]\d{0,5})){2}$/, 'Enter a version such as 2.4.0');

const row = z.object({
  id: column.id(),
  version: column.number(),
  platform: column.choice('Platform', appPlatforms),
  app_version: column.text('Version'),
  released_on: column.date('Released'),
  is_mandatory: column.boolean('Older ones must update'),
  download_url: column.text('Download from').nullable(),
  notes: column.text('What is new').nullable(),
});

export type AppVersion = z.output<typeof row>;

export const appVersionsApi = {
  ...resourceEndpoints('/api/app-version', {
    noun: ['app version', 'app versions'],
    modules: [],
    masterModule: 'mobile_app_versioning',
    row,
    defaultSort: { column: 'released_on', direction: 'desc' },
    fixed: { platform },
    details: {
      app_version: versionNumber,
      released_on: field.date,
      is_mandatory: field.flag(),
      download_url: field.optional(field.webAddress),
      notes: field.optionalText(2000),
    },
  }),
  check: endpoint('GET /api/app-version/check', {
    summary: 'Tell a mobile app whether a newer version is out, and whether it must update',
    access: 'public',
    input: z.object({ platform, app_version: versionNumber }),
    output: z.object({
      must_update: z.boolean(),
      /** Null: it is up to date. */
      newest: row.pick({ app_version: true, download_url: true, notes: true }).nullable(),
    }),
  }),
};
