import type { InputOf, OutputOf } from '@precinct/shared-api';
import { incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { useDebounced } from '@precinct/shared-ui';

type CheckInput = InputOf<typeof incomingDocumentsApi.check>;

export interface DocumentCheck {
  result?: OutputOf<typeof incomingDocumentsApi.check>;
  /** Why it cannot be submitted, if no single line is the cause. */
  problem?: string;
  problemAt: (position: number) => string | undefined;
}

/** Prices and checks a document whenever typing pauses. */
export function useDocumentCheck(input: CheckInput | null): DocumentCheck {
  // As text, because a new object on every render would never settle.
  const wanted = JSON.stringify(input);
  const settled = useDebounced(wanted);
  const query = useApi(incomingDocumentsApi.check, JSON.parse(settled) as CheckInput | null, { quiet: true });

  // An answer to other figures would put its findings beside the wrong lines.
  const { data, error } = wanted === settled ? query : { data: undefined, error: null };
  const fields = Object.entries(error?.fields ?? {});
  const isAboutLines = fields.some(([name]) => /^lines\.\d/.test(name));

  return {
    result: error ? undefined : data,
    problem: isAboutLines ? undefined : error?.message,
    problemAt: (position) => fields.find(([name]) => name.startsWith(`lines.${position}.`))?.[1],
  };
}
