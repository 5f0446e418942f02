import { answerResults, type SheetEntry } from '@precinct/shared-api/checklists';
import { RemarkList, StatusTag } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { AnswerControl } from './AnswerControl';
import { EntryDialog, type EntryTask } from './EntryDialog';
import { limitsOf } from './limits-of';
import type { SheetOwner } from './sheet-owner';
import { useAnswer } from './use-answer';

interface EntryRowProps {
  entry: SheetEntry;
  owner: SheetOwner;
  /** What the record adds, beside the entry's own links. */
  children?: ReactNode;
}

export function EntryRow({ entry, owner, children }: EntryRowProps): ReactElement {
  const id = useId();
  const answer = useAnswer(entry, owner);
  const [task, setTask] = useState<EntryTask>();
  const { label, kind } = entry;
  const isOpen = owner.lock === null;
  const takesFollowUps = owner.followUps?.lock === null;
  const followUp = owner.followUps?.name ?? 'Follow-up';
  const picture = kind === 'Photo' || kind === 'Signature' ? kind : undefined;
  const isChosen = (kind === 'Yes/No' || kind === 'Choice') && answer.value !== null;
  const result = answer.isSettled ? entry.result : null;

  function control(): ReactNode {
    if (!isOpen && entry.evidence.length > 0) return null;
    if (!isOpen && entry.value === null) return <span className="soft">Not answered</span>;
    if (!isOpen) return <strong>{[entry.value, entry.unit].filter(Boolean).join(' ')}</strong>;
    if (!picture)
      return <AnswerControl entry={entry} answer={answer} describedBy={`${id}-about ${id}-error`} />;
    return (
      <Button onClick={() => setTask({ kind: picture })}>{picture === 'Photo' ? 'Add photo' : 'Sign'}</Button>
    );
  }

  return (
    <li className={result === 'Fail' ? 'entry entry-failed' : 'entry'} aria-label={label}>
      <div>
        {label} {!entry.required && <span className="soft">(optional) </span>}
        {result && <StatusTag status={result} tones={answerResults} />}
        <p id={`${id}-about`} className="soft">
          {[limitsOf(entry), entry.hint].filter(Boolean).join(' · ')}
        </p>
        <div className="entry-links">
          {children}
          {takesFollowUps && (
            <Button type="link" size="small" onClick={() => setTask({ kind: followUp })}>
              Add {followUp.toLowerCase()}
            </Button>
          )}
          {isOpen && isChosen && (
            <Button type="link" size="small" onClick={() => answer.choose(null)}>
              Clear
            </Button>
          )}
        </div>
      </div>
      <div className="entry-answer">
        {control()}
        {answer.error && (
          <p id={`${id}-error`} role="alert" className="entry-error">
            Not saved. {answer.error}
            {isChosen && (
              <Button type="link" size="small" onClick={answer.commit}>
                Try again
              </Button>
            )}
          </p>
        )}
      </div>
      <RemarkList remarks={entry.evidence} timeZone={owner.timeZone} canChange={isOpen} />
      <RemarkList
        remarks={entry.follow_ups}
        timeZone={owner.timeZone}
        canChange={takesFollowUps}
        tagOf={() => <StatusTag status={followUp} tones={{}} />}
        onEdit={(remark) => setTask({ kind: followUp, remark })}
      />
      {task && <EntryDialog {...task} entry={entry} owner={owner} onClose={() => setTask(undefined)} />}
    </li>
  );
}
