import { type PageReport, PageReportContext, type PageState } from '@precinct/shared-ui/base';
import { type ReactElement, type ReactNode, useCallback, useEffect, useState } from 'react';
import { create } from 'zustand';
import { Loadable } from '../remotes/Loadable';
import type { PortalPage } from './use-pages';

/** The first that any part of the page reports is the page's state. */
const PRECEDENCE: PageState[] = ['forbidden', 'not-found', 'error', 'loading', 'ready'];

/** For the breadcrumbs and the menu, which stand outside the page. */
export const useCurrentPage = create<{ page?: PortalPage; title?: string }>(() => ({}));

/** The one element that holds a page and says whose it is and what state it is in. */
export function PageHolder({ page, children }: { page?: PortalPage; children: ReactNode }): ReactElement {
  const [reports, setReports] = useState<Record<string, PageReport | undefined>>({});
  const report = useCallback(
    (id: string, next?: PageReport) => setReports((all) => ({ ...all, [id]: next })),
    [],
  );
  const current = Object.values(reports);
  const state = PRECEDENCE.find((one) => current.some((entry) => entry?.state === one)) ?? 'loading';
  const title = current.find((entry) => entry?.title)?.title ?? page?.title;

  useEffect(() => {
    useCurrentPage.setState({ page, title });
    document.title = title ? `${title} · Precinct` : 'Precinct';
  }, [page, title]);

  return (
    <div className="page-holder" data-remote={page?.remote?.name ?? 'shell'} data-page-state={state}>
      <PageReportContext value={report}>{children}</PageReportContext>
      {page?.offline && state === 'ready' && (
        <Loadable
          id="shell offline"
          load={() => import('../offline/OfflineSupport')}
          props={{ path: page.paths[0] }}
          waiting={null}
          failed={() => null}
        />
      )}
    </div>
  );
}
