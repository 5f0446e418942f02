import type { SheetEntry } from '@precinct/shared-api/checklists';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { useUnsavedWork } from '@precinct/shared-ui';
import { useRef, useState } from 'react';
import type { SheetOwner } from './sheet-owner';

interface Draft {
  value: string | null;
  stage: 'typed' | 'sent' | 'saved' | 'refused';
  error?: string;
}

export interface Answer {
  value: string | null;
  error?: string;
  /** Whether `value` is the one that the entry's result is about. */
  isSettled: boolean;
  type: (text: string) => void;
  /** Saves what was typed or refused, if anything. */
  commit: () => void;
  choose: (value: string | null) => void;
}

/** An entry's answer. What the user gave stays on show until the record has it, or for good if it is refused. */
export function useAnswer(entry: SheetEntry, owner: SheetOwner): Answer {
  const { run } = useAction(owner.answer);
  const [draft, setDraft] = useState<Draft>();
  const queue = useRef(Promise.resolve());
  if (draft?.stage === 'saved' && draft.value === entry.value) setDraft(undefined);
  const isUnsaved = draft?.stage === 'typed' || draft?.stage === 'refused';
  useUnsavedWork(isUnsaved);

  function choose(value: string | null): void {
    const sent: Draft = { value, stage: 'sent' };
    setDraft(sent);
    // One at a time, so that of two quick taps the later one stands.
    queue.current = queue.current.then(async () => {
      const result = await run({ ...owner.key, entries: [{ id: entry.id, value }] });
      const outcome: Draft =
        result instanceof ApiFailure
          ? { value, stage: 'refused', error: Object.values(result.fields)[0] ?? result.message }
          : { value, stage: 'saved' };
      setDraft((current) => (current === sent ? outcome : current));
    });
  }

  return {
    value: draft ? draft.value : entry.value,
    error: draft?.error,
    isSettled: !draft,
    type: (value) => setDraft({ value, stage: 'typed' }),
    commit() {
      if (isUnsaved) choose(draft.value?.trim() || null);
    },
    choose,
  };
}
