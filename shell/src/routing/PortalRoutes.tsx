import { loadSession, useSession } from '@precinct/shared-auth';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { type RouteObject, useLocation, useRoutes } from 'react-router-dom';
import { useManifests } from '../remotes/manifests';
import { useCurrentManifests } from '../remotes/use-current-manifests';
import {
  ComingSoon,
  FailedPage,
  GuardedPage,
  LoadingPage,
  PortalFrame,
  Redirect,
  SectionStart,
} from './route-elements';
import { sections } from './sections';
import { shellPages } from './shell-pages';
import { type PortalPage, usePages } from './use-pages';

const routesOf = (pages: PortalPage[]): RouteObject[] =>
  pages.flatMap((page) => page.paths.map((path) => ({ path, element: <GuardedPage page={page} /> })));

function useRouteTable(hasManifests: boolean): RouteObject[] {
  const pages = usePages();
  const { remotes, comingSoon } = useManifests();
  return useMemo(() => {
    // Sign-in does not wait for the route tables. Any other address might be a remote's, and a public one.
    if (!hasManifests) {
      return [
        ...routesOf(shellPages.filter(({ layout }) => layout === 'bare')),
        { path: '*', element: <LoadingPage /> },
      ];
    }
    const redirects = remotes.flatMap((remote) => Object.entries(remote.redirects));
    const framed = [
      { index: true, element: <SectionStart /> },
      ...sections.map((section) => ({ path: section.path, element: <SectionStart section={section} /> })),
      ...routesOf(pages.filter(({ layout }) => layout !== 'bare')),
      ...redirects.map(([path, to]) => ({ path, element: <Redirect to={to} /> })),
      ...comingSoon.flatMap(({ title, paths }) =>
        paths.map((path) => ({ path, element: <ComingSoon title={title} /> })),
      ),
    ];
    return [
      ...routesOf(pages.filter(({ layout }) => layout === 'bare')),
      { element: <PortalFrame />, children: framed },
    ];
  }, [pages, remotes, comingSoon, hasManifests]);
}

export function PortalRoutes(): ReactNode {
  const stage = useSession((session) => session.stage);
  const { pathname } = useLocation();
  const page = useRoutes(useRouteTable(useCurrentManifests(pathname)));

  // Each navigation picks up a changed role, without waiting for it.
  const onNavigate = useEffectEvent(() => {
    window.scrollTo(0, 0);
    if (stage === 'ready') void loadSession();
  });
  useEffect(() => onNavigate(), [pathname]);

  if (stage === 'starting') return <LoadingPage />;
  return stage === 'unreachable' ? <FailedPage retry={() => void loadSession()} /> : page;
}
