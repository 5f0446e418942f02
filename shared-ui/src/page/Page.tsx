import './page.css';
import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { usePageReport } from './page-report';

interface PageProps {
  /** The page's one `h1`. It also names the browser tab and ends the breadcrumbs. */
  title: string;
  status?: ReactNode;
  subtitle?: ReactNode;
  /** What this user can do next. */
  actions?: ReactNode;
  tabs?: { label: string; to: string }[];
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
      {tabs && (
        <nav className="page-tabs" aria-label="Tabs">
          {tabs.map(({ label, to }) => (
            <NavLink key={to} to={to}>
              {label}
            </NavLink>
          ))}
        </nav>
      )}
      {children}
    </div>
  );
}
