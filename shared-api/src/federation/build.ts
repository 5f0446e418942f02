import * as z from 'zod';

const path = z
  .string()
  .max(200)
  .regex(/^(\/:?[\w.-]+)+$/, 'Write a path as /v2/things/:id, without wildcards or optional parts');

const words = z.string().max(200);
const some = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(1_000);

export const remoteName = z
  .string({ error: 'Required' })
  .regex(/^mfe-[a-z][a-z0-9-]{0,40}$/, 'Name a remote as mfe-finance, in lower case');

export const releaseVersion = z
  .string({ error: 'Required' })
  .regex(/^\d{1,9}\.\d{1,9}\.\d{1,9}[\w.+-]{0,50}$/, 'Write a version as 1.2.0 or 1.2.0-3f9c2a1b');

const page = z.looseObject({
  paths: z.tuple([path], path),
  title: words,
  access: words,
  layout: z.enum(['portal', 'bare']).optional(),
  menu: z
    .looseObject({ group: z.object({ title: words, order: z.number() }), order: z.number(), icon: words })
    .optional(),
  parent: path.optional(),
  offline: z.boolean().optional(),
});

/** A build's `remote.json`: its route table, its files, and all that it needs of the portal that runs it. */
export const remoteBuild = z.object({
  name: remoteName,
  title: words,
  version: releaseVersion,
  pages: some(page),
  parts: some(z.looseObject({ slot: words, id: words, order: z.number(), access: words })),
  redirects: z.record(path, path),
  retiredParts: some(words).default([]),
  /** The SHA-256 of each file, in base64. */
  files: z.record(z.string().regex(/^\w[\w.-]{0,150}$/), z.base64().length(44)),
  needs: z.object({
    /** By singleton: the versions that will do, and the exports that it uses. */
    shared: z.record(words, z.object({ range: words, exports: some(words) })),
    /** As `GET /api/orders/{id}`. */
    calls: some(words),
    /** The slots that its pages show. */
    slots: some(words),
  }),
});

export type RemoteBuild = z.output<typeof remoteBuild>;

/** The shell build's `shell.json`: what it gives remotes, and the routes that are its own. */
export interface ShellBuild {
  /** `exports` is null for a library whose exports cannot be listed. */
  shared: Record<string, { version: string; exports: string[] | null }>;
  paths: string[];
}

export const REMOTE_ENTRY = 'remoteEntry.js';
export const REMOTE_BUILD_FILE = 'remote.json';
export const SHELL_BUILD_FILE = 'shell.json';
