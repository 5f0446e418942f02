import * as z from 'zod';
import { column, endpoint, field, listEndpoint, pageOf, type Statuses, timelineEntry } from '../core';
import { releaseVersion, remoteName } from '../federation/build';

export const releaseStates = {
  Live: 'success',
  Preview: 'active',
  Stored: 'neutral',
} as const satisfies Statuses;
export type ReleaseState = keyof typeof releaseStates;

export const releaseSources = ['Bundled', 'Uploaded', 'External'] as const;
export type ReleaseSource = (typeof releaseSources)[number];

const releaseRow = z.object({
  id: column.id(),
  remote: column.text('Remote'),
  version: column.text('Version'),
  state: column.status('State', releaseStates),
  source: column.choice('Source', releaseSources),
  url: column.text('Address').nullable(),
  released_by: column.text('Released by'),
  released_at: column.instant('Released'),
  note: column.text('Note').nullable(),
  errors: column.number('Errors'),
});

const errorRow = z.object({
  id: column.id(),
  remote: column.text(),
  version: column.text('Version'),
  during: column.choice('During', ['load', 'render']),
  place: column.text('Page or part'),
  message: column.text('Message'),
  occurrences: column.number('Times'),
  last_seen_at: column.instant('Last seen'),
  last_user_name: column.text('Last seen by'),
});

const remoteState = z.object({
  remote: z.string(),
  title: z.string(),
  /** What everyone gets, except the preview's users. */
  live: releaseRow.nullable(),
  /** Who made it live, by a release or a rollback, and when. */
  live_by: z.string().nullable(),
  live_since: z.string().nullable(),
  /** False while each build that comes with the server goes live by itself. */
  is_managed: z.boolean(),
  preview: releaseRow.nullable(),
  preview_users: z.array(z.object({ name: z.string(), email: z.string() })),
  can_roll_back: z.boolean(),
  /** Null when rolling back would leave the remote with no live version. */
  rollback_version: z.string().nullable(),
});

const remoteDetail = remoteState.extend({
  timeline: z.array(timelineEntry),
  latest_versions: z.array(releaseRow),
});

export type Release = z.output<typeof releaseRow>;
export type ReleaseError = z.output<typeof errorRow>;
export type RemoteState = z.output<typeof remoteState>;
export type RemoteDetail = z.output<typeof remoteDetail>;

const ofRemote = z.object({ remote: remoteName });
const previewUsers = z
  .array(field.email, { error: 'Name at least one user' })
  .min(1, 'Name at least one user')
  .max(100);
const forReleasers = { access: 'super-user-or-token', output: remoteDetail } as const;

const isOrigin = (text: string): boolean =>
  /^(https:\/\/[a-z0-9.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d{1,5})?$/.test(text) &&
  URL.canParse(text) &&
  new URL(text).origin === text;

const releaseSettings = z.object({
  origins: z
    .array(field.text().refine(isOrigin, 'Write an origin as https://cdn.example.com, with no path'), {
      error: 'Required',
    })
    .max(20),
});

export const releasesApi = {
  list: listEndpoint('GET /api/releases', {
    noun: ['release', 'releases'],
    access: 'super-user',
    row: releaseRow,
    params: ofRemote.partial(),
    defaultSort: { column: 'id', direction: 'desc' },
  }),
  remotes: endpoint('GET /api/releases/remotes', {
    summary: 'List the remotes, and who gets which version of each',
    access: 'super-user',
    input: field.nothing,
    output: pageOf(remoteState),
  }),
  remote: endpoint('GET /api/releases/remotes/{remote}', {
    ...forReleasers,
    summary: "Read one remote's state and history",
    input: ofRemote,
  }),
  publish: endpoint('POST /api/releases/remotes/{remote}/versions', {
    ...forReleasers,
    summary: 'Release a build, as a zip file or by its address, to everyone or to the preview users',
    input: ofRemote.extend({
      bundle: field.file().optional(),
      url: field.optional(
        z.url({ protocol: /^https?$/, error: "Give the address of the build's folder" }).max(500),
      ),
      preview_users: previewUsers.optional(),
      note: field.optionalText(500),
    }),
  }),
  activate: endpoint('POST /api/releases/remotes/{remote}/activate', {
    ...forReleasers,
    summary: 'Give everyone a stored version; without one, the version in preview',
    input: ofRemote.extend({ version: releaseVersion.optional() }),
  }),
  preview: endpoint('POST /api/releases/remotes/{remote}/preview', {
    ...forReleasers,
    summary: 'Give a stored version to these users only',
    input: ofRemote.extend({ version: releaseVersion, preview_users: previewUsers }),
  }),
  endPreview: endpoint('DELETE /api/releases/remotes/{remote}/preview', {
    ...forReleasers,
    summary: 'Return the preview users to the live version',
    input: ofRemote,
  }),
  rollBack: endpoint('POST /api/releases/remotes/{remote}/rollback', {
    ...forReleasers,
    summary: 'Return to the version that was live before; with `from`, 409 unless that is the live one',
    input: ofRemote.extend({ from: releaseVersion.optional() }),
  }),
  errors: listEndpoint('GET /api/releases/errors', {
    noun: ['reported error', 'reported errors'],
    access: 'super-user',
    row: errorRow,
    params: ofRemote.partial(),
    defaultSort: { column: 'last_seen_at', direction: 'desc' },
  }),
  settings: endpoint('GET /api/release-settings', {
    summary: 'Read the other origins that remotes may be served from',
    access: 'super-user',
    input: field.nothing,
    output: releaseSettings,
  }),
  saveSettings: endpoint('POST /api/release-settings', {
    summary: 'Save the other origins that remotes may be served from',
    access: 'super-user',
    input: releaseSettings,
    output: releaseSettings,
  }),
};
