import { DatePicker, Input, Select } from 'antd';
import dayjs from 'dayjs';
import { type ReactElement, useRef } from 'react';

/** What a `Field` gives its control. */
export interface Control<Value> {
  id?: string;
  value?: Value | null;
  onChange?: (value: Value | null) => void;
  disabled?: boolean;
  'aria-label'?: string;
}

const TYPED_DATES = ['DD-MMM-YYYY', 'D-MMM-YYYY', 'D/M/YYYY', 'DD/MM/YYYY', 'YYYY-MM-DD', 'D MMM YYYY'];

/** Its value is `YYYY-MM-DD` text, so no time zone can shift the day. */
export function DateInput({ value, onChange, ...control }: Control<string>): ReactElement {
  // antd reports a typed date a frame after the field is left, by when a quick click has sent the old one.
  const typed = useRef<string>(undefined);
  function report(date: string | null): void {
    typed.current = undefined;
    onChange?.(date);
  }
  return (
    <DatePicker
      {...control}
      format={TYPED_DATES}
      placeholder="DD-MMM-YYYY"
      style={{ width: '100%' }}
      value={value ? dayjs(value) : null}
      onChange={(day) => report(day?.format('YYYY-MM-DD') ?? null)}
      onCalendarChange={(day) => (typed.current = [day].flat()[0]?.format('YYYY-MM-DD'))}
      onKeyDown={({ key }) => key === 'Escape' && (typed.current = undefined)}
      onBlur={() => typed.current && typed.current !== value && report(typed.current)}
    />
  );
}

/** Its value is text, so no float ever holds it. A pasted `$1,200.50` is tidied; nothing is ever rounded. */
export function DecimalInput({
  value,
  onChange,
  money,
  ...control
}: Control<string> & { money?: boolean }): ReactElement {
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
  ...control
}: Control<string> & { choices: readonly string[] }): ReactElement {
  return (
    <Select
      {...control}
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
