import type { PageEntry, RemoteManifest } from '@precinct/shared-api/federation';
import { useMemo } from 'react';
import { loadDefinition } from '../remotes/load-remote';
import type { Loader } from '../remotes/Loadable';
import { useManifests } from '../remotes/manifests';
import { shellPages } from './shell-pages';

export interface PortalPage extends PageEntry {
  /** Missing for the shell's own. */
  remote?: RemoteManifest;
  load: Loader;
}

function pagesOf(remote: RemoteManifest): PortalPage[] {
  return remote.pages.map((page) => ({
    ...page,
    remote,
    async load() {
      const [id] = page.paths;
      const found = (await loadDefinition(remote)).pages.find(({ paths }) => paths[0] === id);
      if (!found) throw new Error(`The loaded ${remote.name} has no page ${id}`);
      return found.load();
    },
  }));
}

/** Every page of the portal, as data. No remote's code has been loaded to learn this. */
export function usePages(): PortalPage[] {
  const remotes = useManifests((manifests) => manifests.remotes);
  return useMemo(() => [...shellPages, ...remotes.flatMap(pagesOf)], [remotes]);
}
