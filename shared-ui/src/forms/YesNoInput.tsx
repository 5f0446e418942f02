import type { ReactElement } from 'react';
import { ChoiceInput, type Control } from './inputs';

/** Unlike a checkbox, it can be left unanswered. */
export function YesNoInput({ value, onChange, ...control }: Control<boolean>): ReactElement {
  return (
    <ChoiceInput
      {...control}
      allowClear
      choices={['Yes', 'No']}
      value={typeof value === 'boolean' ? (value ? 'Yes' : 'No') : null}
      onChange={(choice) => onChange?.(choice === null ? null : choice === 'Yes')}
    />
  );
}
