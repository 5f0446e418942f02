import type { RemoteManifest, RemotesDocument } from '@precinct/shared-api/federation';
import { create } from 'zustand';
import { fetchDocument } from '../portal-config';

interface Manifests {
  status: 'loading' | 'ready' | 'failed';
  remotes: RemoteManifest[];
}

/** The remotes and their route tables. The shell knows them only from here. */
export const useManifests = create<Manifests>(() => ({ status: 'loading', remotes: [] }));

/** A failure keeps the last good copy, if there is one. */
export async function loadManifests(): Promise<void> {
  try {
    const { remotes } = await fetchDocument<RemotesDocument>('/remotes.json');
    const known = useManifests.getState().remotes;
    useManifests.setState({
      status: 'ready',
      remotes: JSON.stringify(known) === JSON.stringify(remotes) ? known : remotes,
    });
  } catch (error) {
    console.error('The list of remotes could not be loaded', error);
    if (useManifests.getState().status !== 'ready') useManifests.setState({ status: 'failed' });
  }
}
