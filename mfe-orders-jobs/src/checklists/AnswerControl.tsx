import { type SheetEntry, yesNoAnswers } from '@precinct/shared-api/checklists';
import { ChoiceInput } from '@precinct/shared-ui';
import { Input, Radio } from 'antd';
import { type ReactElement, useId } from 'react';
import type { Answer } from './use-answer';

/** Choices whose words together are longer than this do not fit a phone as buttons. */
const BUTTON_LETTERS = 24;

interface AnswerControlProps {
  entry: Pick<SheetEntry, 'label' | 'kind' | 'choices' | 'min_value' | 'unit'>;
  answer: Answer;
  /** The id of the element with the entry's limits and error. */
  describedBy: string;
}

export function AnswerControl({ entry, answer, describedBy }: AnswerControlProps): ReactElement {
  const name = useId();
  const named = { 'aria-label': entry.label, 'aria-describedby': describedBy };

  if (entry.kind === 'Yes/No' || entry.kind === 'Choice') {
    const choices = entry.kind === 'Choice' ? entry.choices : yesNoAnswers;
    if (choices.length > 4 || choices.join('').length > BUTTON_LETTERS)
      return <ChoiceInput {...named} choices={choices} value={answer.value} onChange={answer.choose} />;
    return (
      <Radio.Group
        {...named}
        block
        name={name}
        optionType="button"
        buttonStyle="solid"
        options={[...choices]}
        value={answer.value}
        onChange={({ target }) => answer.choose(target.value as string)}
      />
    );
  }

  const typed = {
    ...named,
    value: answer.value ?? '',
    status: answer.error ? ('error' as const) : undefined,
    'aria-invalid': answer.error !== undefined,
    onChange: ({ target }: { target: { value: string } }): void => answer.type(target.value),
    onBlur: answer.commit,
  };
  if (entry.kind === 'Text') return <Input.TextArea {...typed} autoSize={{ minRows: 1, maxRows: 8 }} />;
  // A phone's decimal keypad has no minus sign.
  const isNeverNegative = entry.min_value !== null && !entry.min_value.startsWith('-');
  return (
    <Input
      {...typed}
      inputMode={isNeverNegative ? 'decimal' : 'text'}
      autoComplete="off"
      suffix={entry.unit}
      onPressEnter={answer.commit}
    />
  );
}
