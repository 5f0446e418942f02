import type { InputOf } from '@precinct/shared-api';
import { batchesApi, type BatchResult } from '@precinct/shared-api/suppliers';
import { ApiFailure, call } from '@precinct/shared-auth';
import { messages } from '@precinct/shared-ui';
import { useEffect, useState } from 'react';

export type FileSubmission = InputOf<typeof batchesApi.submit>;

export interface DryRun {
  isRunning: boolean;
  result?: BatchResult;
  /** Why the file is refused as a whole. */
  refusal?: string;
}

/** Says what submitting would do. It is no query, because a file cannot be part of a query's key. */
export function useDryRun(
  file: File | undefined,
  options: Omit<FileSubmission, 'file_import'> | null,
): DryRun {
  const asked = options && JSON.stringify(options);
  const [answer, setAnswer] = useState<Omit<DryRun, 'isRunning'> & { file: File; asked: string }>();

  useEffect(() => {
    if (!file || !asked) return;
    const checking = new AbortController();
    const { signal } = checking;
    const input = { ...(JSON.parse(asked) as FileSubmission), file_import: file, dry_run: true };
    call(batchesApi.submit, input, { signal, quiet: true }).then(
      (result) => setAnswer({ file, asked, result }),
      (error: unknown) => {
        if (!signal.aborted)
          setAnswer({
            file,
            asked,
            refusal: error instanceof ApiFailure ? error.message : messages.importFailed,
          });
      },
    );
    return () => checking.abort();
  }, [file, asked]);

  if (!file || !asked) return { isRunning: false };
  return answer?.file === file && answer.asked === asked
    ? { ...answer, isRunning: false }
    : { isRunning: true };
}
