import { Icon, useHasUnsavedWork } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import { useManifests } from '../remotes/manifests';

/** After a save, long enough to read its message and for the next page to open. */
const SETTLE_MS = 1_500;

/** Offers a remote's new version. The page reloads for it only when no form holds unsaved work. */
export function UpdateOffer(): ReactElement | null {
  const { outdated, wantsUpdate } = useManifests();
  const hasUnsavedWork = useHasUnsavedWork();
  const [dismissed, setDismissed] = useState<object>();

  useEffect(() => {
    if (!wantsUpdate || hasUnsavedWork) return;
    const timer = setTimeout(() => window.location.reload(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wantsUpdate, hasUnsavedWork]);

  const titles = Object.values(outdated);
  if (titles.length === 0 || (dismissed === outdated && !wantsUpdate)) return null;
  const update = (): void =>
    hasUnsavedWork ? useManifests.setState({ wantsUpdate: true }) : window.location.reload();
  const waiting = hasUnsavedWork
    ? 'The page will update once you have saved or closed your form.'
    : 'Updating…';
  return (
    <aside className="update-offer" aria-label="Update">
      <Icon name="refresh" />
      <span role="status">{wantsUpdate ? waiting : `There is an update to ${titles.join(', ')}.`}</span>
      {!wantsUpdate && (
        <>
          <Button size="small" type="primary" onClick={update}>
            {hasUnsavedWork ? 'Update after saving' : 'Update now'}
          </Button>
          <Button size="small" onClick={() => setDismissed(outdated)}>
            Later
          </Button>
        </>
      )}
    </aside>
  );
}
