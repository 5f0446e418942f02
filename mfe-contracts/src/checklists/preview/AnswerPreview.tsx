import { compareDecimals, field } from '@precinct/shared-api';
import type { ChecklistEntry } from '@precinct/shared-api/contracts';
import { Icon } from '@precinct/shared-ui';
import { Input, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import { describeLimits } from '../describe-limits';

function isOutside(typed: string, { min_value, max_value }: ChecklistEntry): boolean {
  if (!field.signedMeasure.safeParse(typed).success) return false;
  return (
    (min_value !== null && compareDecimals(typed, min_value) < 0) ||
    (max_value !== null && compareDecimals(typed, max_value) > 0)
  );
}

function NumberAnswer({ entry }: { entry: ChecklistEntry }): ReactElement {
  const [typed, setTyped] = useState('');
  const limits = describeLimits(entry);
  const fails = isOutside(typed, entry);
  return (
    <>
      <Input
        aria-label={entry.label}
        inputMode="decimal"
        suffix={entry.unit}
        status={fails ? 'error' : undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value.trim())}
      />
      <p className="soft" aria-live="polite">
        {limits && (fails ? `Recorded as a failure: it should be ${limits}` : `Should be ${limits}`)}
      </p>
    </>
  );
}

function ChoiceAnswer({ entry }: { entry: ChecklistEntry }): ReactElement {
  const [choice, setChoice] = useState('');
  return (
    <>
      <Radio.Group
        vertical
        options={entry.choices}
        value={choice}
        onChange={({ target }) => setChoice(target.value as string)}
      />
      <p className="soft" aria-live="polite">
        {entry.failing_choices.includes(choice) && 'Recorded as a failure'}
      </p>
    </>
  );
}

export function AnswerPreview({ entry }: { entry: ChecklistEntry }): ReactElement {
  switch (entry.kind) {
    case 'Yes/No':
      return <Radio.Group block optionType="button" buttonStyle="solid" options={['Yes', 'No']} />;
    case 'Choice':
      return <ChoiceAnswer entry={entry} />;
    case 'Number':
      return <NumberAnswer entry={entry} />;
    case 'Text':
      return <Input.TextArea aria-label={entry.label} rows={2} />;
    case 'Photo':
      return (
        <div className="checklist-capture">
          <Icon name="attach" /> Take a photo
        </div>
      );
    case 'Signature':
      return (
        <div className="checklist-capture">
          <Icon name="edit" /> Sign here
        </div>
      );
  }
}
