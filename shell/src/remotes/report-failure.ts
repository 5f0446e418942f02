import type { RemoteManifest } from '@precinct/shared-api/federation';
import { reportReleaseError } from '@precinct/shared-api/platform';
import { call } from '@precinct/shared-auth';
import { useManifests } from './manifests';

/** Tells the Releases page. The place is a route or a part's id, never an address, which would name a record. */
export function reportFailure(
  { name, version }: RemoteManifest,
  during: 'load' | 'render',
  place: string,
  error: unknown,
): void {
  if (useManifests.getState().userId === null) return;
  const text = (error instanceof Error ? error.message : String(error)).replace(/[?&]attempt=\d+/g, '');
  const message = text.slice(0, 500).toWellFormed().trim() || 'No message';
  call(reportReleaseError, { remote: name, version, during, place, message }, { quiet: true }).catch(
    () => undefined,
  );
}
