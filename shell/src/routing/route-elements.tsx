import type { ReactElement } from 'react';
import { generatePath, Navigate, useLocation, useParams } from 'react-router-dom';
import { PageFailure, Waiting } from '../remotes/failure-notices';
import { Loadable } from '../remotes/Loadable';
import { loadManifests, useManifests } from '../remotes/manifests';
import { mayEnter, redirectFor, stageRedirect } from './guard';
import { menuOf, pathIn } from './menu';
import { PageHolder } from './PageHolder';
import { homePath, homeSection, type Section } from './sections';
import { type PortalPage, usePages } from './use-pages';
import { useVisitor } from './use-visitor';

export function LoadingPage(): ReactElement {
  return (
    <PageHolder>
      <Waiting />
    </PageHolder>
  );
}

export function FailedPage({ retry }: { retry: () => void }): ReactElement {
  return (
    <PageHolder>
      <PageFailure during="load" retry={retry} />
    </PageHolder>
  );
}

export function GuardedPage({ page }: { page: PortalPage }): ReactElement {
  const location = useLocation();
  const redirect = redirectFor(page, useVisitor(), location);
  const hasNoManifests = useManifests(({ status }) => status === 'failed');
  if (redirect) return <Navigate to={redirect} replace />;
  // Without the route tables, an unknown address may well be a remote's.
  if (page.paths[0] === '*' && hasNoManifests) return <FailedPage retry={() => void loadManifests()} />;

  const id = `${page.remote?.name ?? 'shell'} ${page.paths[0]}`;
  return (
    <PageHolder key={location.pathname} page={page}>
      <Loadable
        key={id}
        id={id}
        remote={page.remote}
        load={page.load}
        waiting={<Waiting />}
        failed={(failure) => <PageFailure {...failure} remote={page.remote} />}
      />
    </PageHolder>
  );
}

/** The menu and header around a page. Their code, and with it all of antd, loads only after sign-in. */
export function PortalFrame(): ReactElement {
  const redirect = stageRedirect(useVisitor(), useLocation());
  if (redirect) return <Navigate to={redirect} replace />;
  return (
    <Loadable
      id="shell layout"
      load={() => import('../layout/PortalLayout')}
      waiting={<LoadingPage />}
      failed={({ retry }) => <FailedPage retry={retry} />}
    />
  );
}

export function Redirect({ to }: { to: string }): ReactElement {
  return <Navigate to={generatePath(to, useParams()) + useLocation().search} replace />;
}

/** A section's own address opens the first page of its menu. */
export function SectionStart({ section }: { section?: Section }): ReactElement {
  const visitor = useVisitor();
  const pages = usePages();
  const [first] = section ? menuOf(section, pages, visitor) : [];
  const hasNoRelease =
    section && mayEnter(visitor, section.path) && !pages.some((page) => page.remote && pathIn(section, page));
  if (!first && hasNoRelease) return <ComingSoon title={section.title} />;
  return <Navigate to={first?.path ?? homePath(visitor.isSupplier)} replace />;
}

export function ComingSoon({ title }: { title: string }): ReactElement {
  const { path } = homeSection(useVisitor().isSupplier);
  return <Navigate to={`${path}/coming-soon?${new URLSearchParams({ title })}`} replace />;
}
