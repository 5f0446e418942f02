import { releasesApi, type RemoteState } from '@precinct/shared-api/platform';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { Icon, toast } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { MouseEvent, ReactElement } from 'react';

/** One click, without a question: it is wanted in a hurry, and releasing the version again undoes it. */
export function RollBackButton({ state, size }: { state: RemoteState; size?: 'small' }): ReactElement | null {
  const { remote, live, can_roll_back, rollback_version } = state;
  const { run, isRunning } = useAction(releasesApi.rollBack);
  if (!can_roll_back) return null;

  async function rollBack({ detail: clicks }: MouseEvent): Promise<void> {
    // The second click of a double click would go back one version more.
    if (clicks > 1) return;
    const result = await run({ remote, from: live?.version });
    if (!(result instanceof ApiFailure))
      toast.success(result.live ? `Everyone now gets ${result.live.version}` : `${remote} is withdrawn`);
  }

  const label = rollback_version ? 'Roll back' : 'Withdraw';
  return (
    <Button
      size={size}
      icon={<Icon name="restore" />}
      loading={isRunning}
      aria-label={`${label} ${remote}`}
      title={rollback_version ? `To ${rollback_version}` : 'Its pages will say "Coming soon"'}
      onClick={(event) => void rollBack(event)}
    >
      {label}
    </Button>
  );
}
