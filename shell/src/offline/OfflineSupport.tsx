import { type ReactElement, useContext, useEffect, useState } from 'react';
import { UpdateOffer } from '../layout/UpdateOffer';
import { PortalConfigContext } from '../portal-config';
import { useManifests } from '../remotes/manifests';
import { keepCopy } from './keep-copy';
import { keptCopy } from './kept-copy';
import '../layout/layout.css';

const NOTES = {
  keeping: 'Keeping this page on this device…',
  kept: 'This page is kept on this device, and opens without a signal.',
  failed: 'This page is not kept on this device yet. Reload it while you have a signal.',
  unable: 'This page cannot be kept on this device, because the portal is not on HTTPS.',
};

/** Beneath a page that works offline, once that has loaded all its code. */
export default function OfflineSupport({ path }: { path: string }): ReactElement {
  const config = useContext(PortalConfigContext);
  const [state, setState] = useState<keyof typeof NOTES>(
    !window.isSecureContext ? 'unable' : keptCopy ? 'kept' : 'keeping',
  );
  useEffect(() => {
    // What runs from the copy may be older than the config and the shell that the server now has.
    if (!window.isSecureContext || keptCopy) return;
    const { userId, remotes } = useManifests.getState();
    keepCopy({ config, userId, remotes, path }).then(
      () => setState('kept'),
      (error: unknown) => {
        console.error('The page could not be kept for use offline', error);
        setState('failed');
      },
    );
  }, [config, path]);
  return (
    <>
      <link rel="manifest" href="/manifest.webmanifest" />
      <link rel="apple-touch-icon" href="/icon-192.png" />
      <footer className="soft" style={{ padding: '12px 16px 24px', textAlign: 'center' }}>
        {NOTES[state]}
      </footer>
      <UpdateOffer />
    </>
  );
}
