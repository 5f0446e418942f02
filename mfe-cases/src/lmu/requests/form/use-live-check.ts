import type { InputOf, OutputOf } from '@precinct/shared-api';
import { type Finding, lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { useDebounced } from '@precinct/shared-ui';
import { type LineDraft, lineInputOf } from './line-drafts';

type CheckInput = InputOf<typeof lmuRequestsApi.check>;
type CheckOutput = OutputOf<typeof lmuRequestsApi.check>;

export interface CheckedLine {
  priced?: CheckOutput['line_items'][number];
  /** Why the server cannot price it. */
  problem?: string;
}

export interface LiveCheck {
  totals?: CheckOutput;
  findings: Finding[];
  /** Why nothing is priced, if no single line is the cause. */
  problem?: string;
  isBehind: boolean;
  /** By the line's position in the form. */
  lineAt: (at: number) => CheckedLine;
}

/** Prices and checks the lines that have a rate, whenever typing pauses. */
export function useLiveCheck(subject: Omit<CheckInput, 'line_items'> | null, drafts: LineDraft[]): LiveCheck {
  const inputs = drafts.map(lineInputOf);
  const positions = inputs.flatMap((line, at) => (line ? at : []));
  const line_items = inputs.filter((line) => line !== undefined);
  // As text, because a new object on every render would never settle.
  const wanted = JSON.stringify(subject && line_items.length > 0 ? { ...subject, line_items } : null);
  const settled = useDebounced(wanted);
  const query = useApi(lmuRequestsApi.check, JSON.parse(settled) as CheckInput | null, {
    keepPrevious: true,
    quiet: true,
  });

  // The last answer stays while the next one loads, unless its lines have moved.
  const totals =
    subject && !query.error && query.data?.line_items.length === positions.length ? query.data : undefined;
  const error = wanted === settled ? query.error : null;
  const lineErrors = Object.entries(error?.fields ?? {}).filter(([name]) => /^line_items\.\d/.test(name));
  return {
    totals,
    findings: totals?.findings ?? [],
    problem: lineErrors.length === 0 ? error?.message : undefined,
    isBehind: wanted !== settled || query.isFetching,
    lineAt(at) {
      const sent = positions.indexOf(at);
      return {
        priced: totals?.line_items[sent],
        problem: lineErrors.find(([name]) => name.startsWith(`line_items.${sent}.`))?.[1],
      };
    },
  };
}
