import './page.css';
import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from '../theme/Icon';
import { usePageReport } from './page-report';

const ICONS = { forbidden: 'lock', 'not-found': 'not-found', error: 'offline' } satisfies Record<
  string,
  IconName
>;

interface StatusPageProps {
  state: keyof typeof ICONS;
  title: string;
  children: ReactNode;
}

/** Stands in for a page that cannot be shown. */
export function StatusPage({ state, title, children }: StatusPageProps): ReactElement {
  usePageReport(state, title);
  return (
    <div className="notice">
      <Icon name={ICONS[state]} size={32} />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
