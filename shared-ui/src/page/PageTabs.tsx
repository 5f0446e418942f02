import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';

interface TabLink {
  label: string;
  to: string;
}

export interface PageTab extends TabLink {
  /** A second row, shown while one of them is open. */
  subtabs?: TabLink[];
}

/** Of the links at or above the address, the nearest. A link may carry a query. */
function nearest(links: TabLink[], pathname: string): TabLink | undefined {
  return links
    .filter(({ to }) => `${pathname}/`.startsWith(`${to.split('?')[0]}/`))
    .sort((a, b) => b.to.length - a.to.length)[0];
}

function Row({
  links,
  current,
  ...nav
}: {
  links: TabLink[];
  current?: TabLink;
  className: string;
  'aria-label': string;
}): ReactElement {
  return (
    <nav {...nav}>
      {links.map((link) => (
        <Link key={link.to} to={link.to} aria-current={link === current ? 'page' : undefined}>
          {link.label}
        </Link>
      ))}
    </nav>
  );
}

export function PageTabs({ tabs }: { tabs: PageTab[] }): ReactElement {
  const { pathname } = useLocation();
  const open = nearest(
    tabs.flatMap((tab) => tab.subtabs ?? [tab]),
    pathname,
  );
  const tab = tabs.find((one) => one === open || one.subtabs?.some((subtab) => subtab === open));
  return (
    <>
      <Row className="page-tabs" aria-label="Tabs" links={tabs} current={tab} />
      {tab?.subtabs && tab.subtabs.length > 1 && (
        <Row className="page-subtabs" aria-label={`${tab.label} tabs`} links={tab.subtabs} current={open} />
      )}
    </>
  );
}
