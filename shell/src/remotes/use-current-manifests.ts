import { useSession } from '@precinct/shared-auth';
import { useEffect } from 'react';
import { loadManifests, useManifests } from './manifests';

const CHECK_EVERY_MS = 30_000;

/** Keeps the manifests up to date for whoever is signed in. False until theirs have been asked for. */
export function useCurrentManifests(pathname: string): boolean {
  const userId = useSession(({ stage, profile }) => {
    if (stage === 'starting') return undefined;
    return stage === 'ready' ? (profile?.id ?? null) : null;
  });

  useEffect(() => {
    if (userId === undefined) return;
    // Only a tab in use asks, or a forgotten one would keep its session alive for good.
    const check = (): void => void (document.hasFocus() && loadManifests(userId));
    const timer = setInterval(check, CHECK_EVERY_MS);
    void loadManifests(userId);
    window.addEventListener('focus', check);
    return () => {
      clearInterval(timer);
      window.removeEventListener('focus', check);
    };
  }, [userId, pathname]);

  return useManifests(
    (manifests) => manifests.status !== 'loading' && (userId === null || manifests.userId === userId),
  );
}
