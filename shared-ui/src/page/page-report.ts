import { createContext, useContext, useId, useLayoutEffect } from 'react';

export type PageState = 'loading' | 'ready' | 'forbidden' | 'not-found' | 'error';

export interface PageReport {
  state: PageState;
  title?: string;
}

/** How a page tells the shell its state and title. Outside a page, as in a slot, reports go nowhere. */
export const PageReportContext = createContext<(id: string, report: PageReport | undefined) => void>(
  () => undefined,
);

export function usePageReport(state: PageState, title?: string): void {
  const report = useContext(PageReportContext);
  const id = useId();
  useLayoutEffect(() => {
    report(id, { state, title });
    return () => report(id, undefined);
  }, [report, id, state, title]);
}
