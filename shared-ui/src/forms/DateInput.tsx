import './forms.css';
import { field, formatDate, parseDate } from '@precinct/shared-api';
import { Calendar, Input, Popover } from 'antd';
import dayjs from 'dayjs';
import { type ReactElement, useState } from 'react';
import { Icon } from '../theme/Icon';
import type { Control } from './inputs';

/**
 * Takes the spellings that an import takes. Its value is `YYYY-MM-DD` text, so no time zone can shift the day.
 * Text that is no date is passed on as typed, so that it is refused instead of an older date being saved.
 */
export function DateInput({ value, onChange, ...control }: Control<string>): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const date = field.date.safeParse(value).data;

  function type(text: string): void {
    setTyped(text);
    onChange?.(parseDate(text.trim(), 'day-first') ?? (text.trim() || null));
  }

  const calendar = (
    <Calendar
      fullscreen={false}
      style={{ width: 280 }}
      defaultValue={date ? dayjs(date) : undefined}
      onSelect={(day, { source }) => {
        if (source !== 'date') return;
        onChange?.(day.format('YYYY-MM-DD'));
        setOpen(false);
      }}
    />
  );

  return (
    <Input
      {...control}
      autoComplete="off"
      placeholder="DD-MMM-YYYY"
      maxLength={40}
      value={typed ?? (date ? formatDate(date) : (value ?? ''))}
      onChange={({ target }) => type(target.value)}
      onBlur={() => setTyped(undefined)}
      suffix={
        <Popover
          trigger="click"
          placement="bottomRight"
          arrow={false}
          destroyOnHidden
          open={isOpen}
          onOpenChange={setOpen}
          content={calendar}
        >
          <button
            type="button"
            className="calendar-button"
            aria-label="Calendar"
            tabIndex={-1}
            disabled={control.disabled}
          >
            <Icon name="calendar" />
          </button>
        </Popover>
      }
    />
  );
}
