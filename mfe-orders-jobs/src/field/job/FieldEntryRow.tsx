import { compareDecimals, field } from '@precinct/shared-api';
import type { FieldAction, FieldEntry, FieldJob } from '@precinct/shared-api/jobs';
import { formatCount, useUnsavedWork } from '@precinct/shared-ui';
import {
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useId,
  useState,
} from 'react';
import { AnswerControl } from '../../checklists/AnswerControl';
import { limitsOf } from '../../checklists/limits-of';
import type { Answer } from '../../checklists/use-answer';
import { useRecorder } from '../sync/use-field-device';
import { PhotoButton } from './PhotoButton';
import { SignButton } from './SignButton';
import { allowsGallery, isEditable } from './readiness';
import { RefusedAnswers } from './refused-answers';

function useFieldAnswer(job: FieldJob, entry: FieldEntry): Answer {
  const record = useRecorder(job.id);
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  useUnsavedWork(typed !== undefined);
  const refused = useContext(RefusedAnswers);
  useEffect(() => {
    if (error) refused.set(entry.id, entry.label);
    return () => void refused.delete(entry.id);
  }, [refused, entry.id, entry.label, error]);

  async function choose(value: string | null): Promise<void> {
    const fault =
      entry.kind === 'Number' && value !== null
        ? field.signedMeasure.safeParse(value).error?.issues[0]?.message
        : undefined;
    setError(fault ?? ((value?.length ?? 0) > 2000 ? 'Use at most 2000 characters' : undefined));
    if (fault || (value?.length ?? 0) > 2000) return;
    const answerOn = ({ entries }: FieldJob): FieldAction => ({
      kind: 'answer',
      entry_id: entry.id,
      value,
      seen_value: entries.find(({ id }) => id === entry.id)?.value ?? null,
    });
    if (value === entry.value || (await record(answerOn)))
      setTyped((now) => (now === typed ? undefined : now));
  }

  const commit = (): void => void (typed !== undefined && choose(typed.trim() || null));
  // A phone may close a page that is out of sight, without the field losing its focus.
  const onHide = useEffectEvent(commit);
  useEffect(() => {
    const listener = (): void => onHide();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);

  return {
    value: typed ?? entry.value,
    error,
    isSettled: typed === undefined,
    type: setTyped,
    commit,
    choose: (value) => void choose(value),
  };
}

const isOutOfRange = ({ kind, value, min_value, max_value }: FieldEntry): boolean =>
  kind === 'Number' &&
  value !== null &&
  (compareDecimals(value, min_value ?? value) < 0 || compareDecimals(value, max_value ?? value) > 0);

export function FieldEntryRow({ job, entry }: { job: FieldJob; entry: FieldEntry }): ReactElement {
  const id = useId();
  const record = useRecorder(job.id);
  const answer = useFieldAnswer(job, entry);
  const { label, kind, pictures } = entry;
  const picture = { kind: 'picture', entry_id: entry.id } as const;

  function control(): ReactNode {
    if (!isEditable(job, 'checklist'))
      return (
        pictures === 0 && (
          <strong>{entry.value === null ? 'Not answered' : `${entry.value} ${entry.unit ?? ''}`}</strong>
        )
      );
    if (kind === 'Signature')
      return <SignButton label="Sign" onSigned={(_name, signature) => record(picture, signature)} />;
    if (kind !== 'Photo') return <AnswerControl entry={entry} answer={answer} describedBy={id} />;
    return (
      <PhotoButton
        label={label}
        allowsGallery={allowsGallery(job)}
        onKept={(photo) => record(picture, [photo])}
      />
    );
  }

  return (
    <li aria-label={label}>
      <span>
        {label} {!entry.required && <span className="soft">(optional)</span>}
      </span>
      {control()}
      <p id={id} className={answer.error || isOutOfRange(entry) ? 'entry-error' : 'soft'}>
        {answer.error
          ? `Not saved. ${answer.error}`
          : [
              pictures > 0 &&
                `${formatCount(pictures, kind === 'Photo' ? ['photo', 'photos'] : ['signature', 'signatures'])} added`,
              isOutOfRange(entry) && 'Saved, but outside its limits',
              limitsOf(entry),
              entry.hint,
            ]
              .filter(Boolean)
              .join(' · ')}
      </p>
    </li>
  );
}
