import type { RemoteManifest } from '@precinct/shared-api/federation';
import { Icon, usePageReport } from '@precinct/shared-ui/base';
import Button from 'antd/es/button';
import type { ReactElement } from 'react';
import type { Failure } from './Loadable';

type NoticeProps = Failure & { remote?: RemoteManifest };

function headline({ during, remote }: NoticeProps): string {
  return `${remote?.title ?? 'This page'} ${during === 'load' ? 'cannot be reached' : 'ran into a fault'}`;
}

export function Waiting(): ReactElement {
  return (
    <div className="shell-notice waiting" role="status">
      Loading…
    </div>
  );
}

export function PageFailure(props: NoticeProps): ReactElement {
  const { remote, retry } = props;
  usePageReport('error');
  return (
    <div className="shell-notice" role="alert">
      <Icon name="offline" size={32} />
      <h1>{headline(props)}</h1>
      <p>
        {remote
          ? `The rest of the portal still works. If this lasts, report ${remote.name} ${remote.version}.`
          : 'Check your connection.'}
      </p>
      <Button type="primary" onClick={retry}>
        Try again
      </Button>
    </div>
  );
}

export function PartFailure(props: NoticeProps): ReactElement {
  return (
    <div className="shell-notice part" role="alert" title={`${props.remote?.name} ${props.remote?.version}`}>
      {headline(props)}
      <Button onClick={props.retry}>Try again</Button>
    </div>
  );
}
