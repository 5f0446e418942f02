import type { RemoteManifest, RemotesDocument } from '@precinct/shared-api/federation';
import { accessToken, loadSession } from '@precinct/shared-auth';
import { create } from 'zustand';
import { fetchDocument } from '../portal-config';

interface Manifests {
  status: 'loading' | 'ready' | 'failed';
  /** Whose versions were last asked for. Null while signed out. */
  userId: number | null;
  /** What this tab runs. A remote whose code it has loaded stays at that version until the page reloads. */
  remotes: RemoteManifest[];
  /** The titles of the remotes that the server now has in another version, by name. */
  outdated: Record<string, string>;
  comingSoon: RemotesDocument['coming_soon'];
  /** The user has asked for the new versions, and gets them as soon as nothing typed would be lost. */
  wantsUpdate: boolean;
}

/** The remotes and their route tables. The shell knows them only from here. */
export const useManifests = create<Manifests>(() => ({
  status: 'loading',
  userId: null,
  remotes: [],
  outdated: {},
  comingSoon: [],
  wantsUpdate: false,
}));

/** The names of the remotes whose code is loaded, or on its way. */
export const pinned = new Set<string>();

/** The other origins that this page's script policy allows. One allowed since needs a reload. */
export const scriptOrigins = new Set<string>();

function canLoad({ entry }: RemoteManifest): boolean {
  const { origin } = new URL(entry, window.location.href);
  return origin === window.location.origin || scriptOrigins.has(origin);
}

const kept = <Value>(old: Value, fresh: Value): Value =>
  JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;

function adopt({ remotes: latest, coming_soon = [] }: RemotesDocument, userId: number | null): void {
  const current = useManifests.getState();
  const named = (all: RemoteManifest[], name: string): RemoteManifest | undefined =>
    all.find((remote) => remote.name === name);
  const remotes: RemoteManifest[] = [];
  const outdated: Manifests['outdated'] = {};
  for (const name of new Set([...latest, ...current.remotes].map((remote) => remote.name))) {
    const [had, offered] = [named(current.remotes, name), named(latest, name)];
    const isSame = had?.version === offered?.version;
    const mustWait = !isSame && (pinned.has(name) || (offered !== undefined && !canLoad(offered)));
    const running = mustWait ? had : offered;
    if (running) remotes.push(running);
    if (mustWait) outdated[name] = (offered ?? had)?.title ?? name;
  }
  // Someone who has just signed in has nothing to lose, and must not get the last user's preview.
  const isNewUser = userId !== null && userId !== current.userId;
  if (isNewUser && Object.keys(outdated).some((name) => pinned.has(name))) return window.location.reload();
  useManifests.setState({
    status: 'ready',
    userId,
    remotes: kept(current.remotes, remotes),
    outdated: kept(current.outdated, outdated),
    comingSoon: kept(current.comingSoon, coming_soon),
    wantsUpdate: Object.keys(outdated).length > 0 && current.wantsUpdate,
  });
}

async function fetchFor(userId: number | null): Promise<RemotesDocument> {
  const read = (): Promise<RemotesDocument> =>
    fetchDocument('/remotes.json', userId === null ? null : accessToken());
  const document = await read();
  if (userId === null || document.user_id === userId) return document;
  // The token had expired, so that was the answer for everyone, without this user's previews.
  await loadSession();
  return read();
}

let latestRequest = 0;
let askingFor: number | null = null;

/** A failure keeps the last good copy, if there is one. */
export async function loadManifests(userId = askingFor): Promise<void> {
  const request = (latestRequest += 1);
  askingFor = userId;
  try {
    const document = await fetchFor(userId);
    if (request === latestRequest) adopt(document, userId);
  } catch (error) {
    console.error('The list of remotes could not be loaded', error);
    if (request === latestRequest)
      useManifests.setState(({ status }) => ({ userId, status: status === 'ready' ? status : 'failed' }));
  }
}
