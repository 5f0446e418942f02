import { Input, InputNumber, Select } from 'antd';
import type { ReactElement } from 'react';

/** What a `Field` gives its control. */
export interface Control<Value> {
  id?: string;
  value?: Value | null;
  onChange?: (value: Value | null) => void;
  disabled?: boolean;
  'aria-label'?: string;
}

/** Its value is text, so no float ever holds it. A pasted `$1,200.50` is tidied; nothing is ever rounded. */
export function DecimalInput({
  value,
  onChange,
  money,
  ...control
}: Control<string> & { money?: boolean; placeholder?: string }): ReactElement {
  function tidy(): void {
    const tidied = value
      ?.trim()
      .replace(/^\$\s*/, '')
      .replace(/^\./, '0.')
      .replace(/^\d{1,3}(,\d{3})+(?=\.|$)/, (whole) => whole.replaceAll(',', ''));
    if (tidied && tidied !== value) onChange?.(tidied);
  }
  return (
    <Input
      {...control}
      inputMode="decimal"
      autoComplete="off"
      prefix={money ? '$' : undefined}
      styles={{ input: { textAlign: 'right' } }}
      value={value ?? ''}
      onChange={({ target }) => onChange?.(target.value || null)}
      onBlur={tidy}
      onPressEnter={tidy}
    />
  );
}

export function ChoiceInput({
  choices,
  onChange,
  ...control
}: Control<string> & {
  choices: readonly string[];
  allowClear?: boolean;
  placeholder?: string;
}): ReactElement {
  return (
    <Select
      {...control}
      onChange={(choice?: string) => onChange?.(choice ?? null)}
      showSearch={choices.length > 8}
      options={choices.map((value) => ({ value, label: value }))}
    />
  );
}

export function TimeZoneInput(control: Control<string>): ReactElement {
  return (
    <ChoiceInput
      {...control}
      choices={['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone !== 'UTC')]}
    />
  );
}

/** For counts and other numbers that need not be exact to the cent. */
export function NumberInput(
  control: Control<number> & { suffix?: string; placeholder?: string },
): ReactElement {
  return <InputNumber<number> {...control} controls={false} style={{ width: '100%' }} />;
}

/** A list of short texts that the user types, such as tags or choices. */
export function WordsInput(control: Control<string[]>): ReactElement {
  return (
    <Select {...control} mode="tags" open={false} suffix={null} placeholder="Type one, then press Enter" />
  );
}
