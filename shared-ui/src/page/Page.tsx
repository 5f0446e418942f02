import './page.css';
import type { ReactElement, ReactNode } from 'react';
import { usePageReport } from './page-report';
import { type PageTab, PageTabs } from './PageTabs';

interface PageProps {
  /** The page's one `h1`. It also names the browser tab and ends the breadcrumbs. */
  title: string;
  status?: ReactNode;
  subtitle?: ReactNode;
  /** What this user can do next. */
  actions?: ReactNode;
  tabs?: PageTab[];
  children: ReactNode;
}

export function Page({ title, status, subtitle, actions, tabs, children }: PageProps): ReactElement {
  usePageReport('ready', title);
  return (
    <div className="page">
      <div className="page-header">
        <div>
          <div className="page-title">
            <h1>{title}</h1>
            {status}
          </div>
          {subtitle && <p className="soft">{subtitle}</p>}
        </div>
        <div className="page-actions">{actions}</div>
      </div>
      {tabs && <PageTabs tabs={tabs} />}
      {children}
    </div>
  );
}
