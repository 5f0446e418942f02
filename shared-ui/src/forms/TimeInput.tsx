import { Input, type InputProps } from 'antd';
import type { ReactElement } from 'react';
import type { Control } from './inputs';

/**
 * A time of day as `HH:mm`. `8`, `830` and `8.30` are tidied into that form. It is a text box because the
 * browser's own time input cannot hold 24:00.
 */
export function TimeInput({
  value,
  onChange,
  ...control
}: Control<string> & Pick<InputProps, 'status'>): ReactElement {
  function tidy(): void {
    const [, hours, minutes = '00'] = /^(\d{1,2}?)[:.]?(\d\d)?$/.exec(value?.trim() ?? '') ?? [];
    const tidied = hours && `${hours.padStart(2, '0')}:${minutes}`;
    if (tidied && tidied !== value) onChange?.(tidied);
  }
  return (
    <Input
      {...control}
      className="figures"
      autoComplete="off"
      placeholder="HH:mm"
      maxLength={5}
      value={value ?? ''}
      onChange={({ target }) => onChange?.(target.value)}
      onBlur={tidy}
      onPressEnter={tidy}
    />
  );
}
