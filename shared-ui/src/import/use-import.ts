import type { DataEndpoint, ImportOptions, ImportResult, Progress } from '@precinct/shared-api';
import { ApiFailure, call, useAction } from '@precinct/shared-auth';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messages } from '../messages';
import { toast } from '../theme/toast';

export type ReadingChoices = Pick<ImportOptions, 'mapping' | 'date_order' | 'decimal_mark'>;

/** What every import answers, whatever its file. */
export type Findings = Pick<ImportResult, 'total' | 'rejected' | 'problems' | 'notices'>;

interface ImportState<Result> {
  file?: File;
  choices: ReadingChoices;
  preview?: Result;
  /** Set while the server is checking or saving. */
  progress?: Progress;
  failure?: string;
  outcome?: Result;
}

export interface ImportController<Result> extends ImportState<Result> {
  isSaving: boolean;
  chooseFile: (file: File | undefined) => void;
  correct: (choices: ReadingChoices) => void;
  save: (skipBadRows: boolean) => Promise<void>;
}

const SENDING: Progress = { step: 'Sending the file', done: 0, total: 1 };

/** Each change of file, choices or params gets a dry run, so the preview is what saving will do. */
export function useImport<Result>(endpoint: DataEndpoint, params: object | null): ImportController<Result> {
  const [state, setState] = useState<ImportState<Result>>({ choices: {} });
  const update = (changes: Partial<ImportState<Result>>): void =>
    setState((current) => ({ ...current, ...changes }));
  const onProgress = (progress: Progress): void =>
    setState((current) => (current.progress ? { ...current, progress } : current));
  const saving = useAction(endpoint, { failure: messages.importFailed });
  const checking = useRef<AbortController>(undefined);
  useEffect(() => () => checking.current?.abort(), []);

  async function check(file: File | undefined, choices: ReadingChoices, preview?: Result): Promise<void> {
    checking.current?.abort();
    const { signal } = (checking.current = new AbortController());
    setState({ file, choices, preview, progress: file && SENDING });
    if (!file) return;
    try {
      const input = { ...params, ...choices, file_import: file, dry_run: true };
      update({
        preview: (await call(endpoint, input, { signal, onProgress, quiet: true })) as Result,
        progress: undefined,
      });
    } catch (error) {
      if (!signal.aborted)
        update({
          failure: error instanceof ApiFailure ? error.message : messages.importFailed,
          progress: undefined,
        });
    }
  }

  const checkAgain = useEffectEvent(() => {
    if (state.file && !state.outcome) void check(params ? state.file : undefined, state.choices);
  });
  const destination = JSON.stringify(params, (_key, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  useEffect(() => checkAgain(), [destination]);

  return {
    ...state,
    isSaving: saving.isRunning,
    chooseFile: (file) => void check(file, {}),
    correct: (choices) => void check(state.file, { ...state.choices, ...choices }, state.preview),
    async save(skip_bad_rows) {
      if (!state.file) return toast.warning(messages.import.noFile);
      update({ progress: SENDING, failure: undefined });
      const result = await saving.run(
        { ...params, ...state.choices, file_import: state.file, skip_bad_rows },
        { onProgress },
      );
      if (result instanceof ApiFailure) return update({ progress: undefined, failure: result.message });
      toast.success(messages.imported);
      update({ progress: undefined, outcome: result as Result });
    },
  };
}
