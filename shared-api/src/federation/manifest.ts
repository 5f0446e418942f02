import type { Access } from '../core';

export interface MenuGroup {
  title: string;
  order: number;
}

export interface MenuPlace {
  group: MenuGroup;
  order: number;
  /** The name of one of shared-ui's icons. */
  icon: string;
  /** What it takes to see the entry, besides the page's own access. A link still opens the page without it. */
  access?: Access;
}

export interface PageEntry {
  /** The first is the page's id. `:name` is a parameter. A page may stand in several sections. */
  paths: readonly [string, ...string[]];
  title: string;
  access: Access;
  /** `portal` (the default) has the menu and header; `bare` has the whole window. */
  layout?: 'portal' | 'bare';
  /** Once it has been opened, the browser keeps what it loaded, so that it opens again with no signal. Its data is its own affair. */
  offline?: boolean;
  /** The search does not offer it. */
  unlisted?: boolean;
  /** Its `:id` is a client contract's, so the search offers it for the contract that the header has chosen. */
  contractPath?: boolean;
  menu?: MenuPlace;
  /** The id of the page above it, which the breadcrumbs show and the menu marks. */
  parent?: string;
}

export interface PartEntry {
  slot: string;
  /** Unique within the remote. */
  id: string;
  order: number;
  access: Access;
}

/** What a remote's build says about itself, as plain data. */
export interface RemoteTable {
  name: string;
  /** What users call this area, for messages such as "Finance cannot be reached". */
  title: string;
  version: string;
  pages: PageEntry[];
  parts: PartEntry[];
  /** Addresses that only lead on, such as a record's to its first tab. */
  redirects: Record<string, string>;
}

export interface RemoteManifest extends RemoteTable {
  entry: string;
  /** Of the entry script, which the browser checks. */
  integrity?: string;
  /** This user gets it ahead of the others. */
  preview?: boolean;
}

/** `GET /remotes.json` */
export interface RemotesDocument {
  /** Whose token came with the request, if a good one did. */
  user_id: number | null;
  remotes: RemoteManifest[];
  /** The areas that have no release for this user yet. */
  coming_soon: { title: string; paths: string[] }[];
}

/** `GET /config.json` */
export interface PortalConfig {
  /** What stands before `/api/` and `/auth/`. Empty for the portal's own origin. */
  api_url: string;
  auth_url: string;
  /** The other origins that the page's script policy allows. */
  remote_origins: string[];
  /** What the single sign-on provider is called, if there is one. */
  single_sign_on: string | null;
  demo: { password: string; accounts: { email: string; label: string }[] } | null;
}

/** The global under which a remote's entry script leaves its container. */
export function containerName(remoteName: string): string {
  return remoteName.replaceAll('-', '_');
}
