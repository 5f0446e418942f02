import { signOut, useProfile } from '@precinct/shared-auth';
import { formatCount, formatInstant, Icon, usePageReport } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { Problems } from './Problems';
import { FIELD } from './field-address';
import { isWaiting } from './sync/changes';
import { useDevice } from './sync/use-field-device';

function SyncStatus(): ReactElement {
  const [device, { changes, link, failure, copy }] = useDevice();
  const { time_zone } = useProfile();
  const waiting = changes.filter(isWaiting).length;
  const unsent = `${formatCount(waiting, ['change', 'changes'])} to send`;

  const isHeld = link === 'online' && waiting > 0;

  function words(): string {
    if (link === 'syncing') return waiting > 0 ? `Sending: ${unsent}` : 'Checking for new jobs…';
    if (link === 'online') return waiting > 0 ? unsent : 'Everything is sent';
    const kept = copy.fetchedAt
      ? `Jobs as at ${formatInstant(copy.fetchedAt, time_zone)}`
      : 'No jobs are on this device yet';
    return `${failure ?? 'No signal'}. ${waiting > 0 ? `${unsent}, kept on this device` : kept}`;
  }

  return (
    <div className={isHeld || link === 'offline' ? 'field-sync is-offline' : 'field-sync'}>
      <Icon name={link === 'offline' ? 'offline' : isHeld ? 'warning' : 'check'} />
      <span role="status" aria-label="Sync">
        {words()}
      </span>
      <Button size="middle" type="text" onClick={() => void device.sync()}>
        Sync
      </Button>
    </div>
  );
}

function SignOutButton(): ReactElement {
  const { modal } = App.useApp();
  const [, { link, changes }] = useDevice();

  async function leave(): Promise<void> {
    // With unsent work, signing out gives a warning of its own.
    const isSure =
      link !== 'offline' ||
      changes.length > 0 ||
      (await modal.confirm({
        title: 'Sign out with no signal?',
        content: 'Your jobs are erased from this device, and signing in again needs a signal.',
        okText: 'Sign out anyway',
        cancelText: 'Go back',
      }));
    if (isSure) await signOut();
  }

  return (
    <Button size="middle" type="text" icon={<Icon name="sign-out" />} onClick={() => void leave()}>
      Sign out
    </Button>
  );
}

interface FieldFrameProps {
  title: string;
  status?: ReactNode;
  subtitle?: string;
  /** The list of jobs, which has nowhere to go back to. */
  isHome?: boolean;
  children?: ReactNode;
}

export function FieldFrame({ title, status, subtitle, isHome, children }: FieldFrameProps): ReactElement {
  usePageReport('ready', title);
  useEffect(() => void window.scrollTo(0, 0), [title]);
  return (
    <main className="field-page">
      <nav aria-label="Page">
        <Link to={isHome ? '/' : FIELD}>
          <Icon name="previous" /> {isHome ? 'Full portal' : 'My jobs'}
        </Link>
        <SignOutButton />
      </nav>
      <SyncStatus />
      <div className="field-title">
        <h1>{title}</h1>
        {status}
      </div>
      {subtitle && <p className="soft">{subtitle}</p>}
      <Problems />
      {children}
    </main>
  );
}
