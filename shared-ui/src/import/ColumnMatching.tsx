import type { ImportResult } from '@precinct/shared-api';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { ReadingChoices } from './use-import';

const LEFT_OUT = -1;

const DATE_ORDERS = [
  { value: 'day-first', label: 'Day first: 25/04/2026' },
  { value: 'month-first', label: 'Month first: 04/25/2026' },
];

const DECIMAL_MARKS = [
  { value: 'point', label: 'Point: 1,200.50' },
  { value: 'comma', label: 'Comma: 1.200,50' },
];

interface ColumnMatchingProps {
  preview: ImportResult;
  choices: ReadingChoices;
  onChange: (choices: ReadingChoices) => void;
}

export function ColumnMatching({
  preview: { headers, fields },
  choices,
  onChange,
}: ColumnMatchingProps): ReactElement {
  const columns = headers.map((header, value) => ({ value, label: header || `Column ${value + 1}` }));
  const unused = columns.filter(({ value }) => !fields.some(({ column }) => column === value));
  const shared = { size: 'small', virtual: false, popupMatchSelectWidth: false } as const;
  return (
    <div>
      <h3>Which column fills each field</h3>
      <div className="import-choices">
        {fields.map(({ key, label, required, column }) => (
          <label key={key}>
            {required ? `${label} (required)` : label}
            <Select
              {...shared}
              aria-label={`Column for ${label}`}
              placeholder="–"
              value={(key in (choices.mapping ?? {}) ? choices.mapping?.[key] : column) ?? undefined}
              options={[{ value: LEFT_OUT, label: 'Leave out' }, ...columns]}
              onChange={(index: number) =>
                onChange({ mapping: { ...choices.mapping, [key]: index === LEFT_OUT ? null : index } })
              }
            />
          </label>
        ))}
        <label>
          Date order
          <Select
            {...shared}
            placeholder="Day first"
            options={DATE_ORDERS}
            value={choices.date_order}
            onChange={(date_order) => onChange({ date_order })}
          />
        </label>
        <label>
          Decimal mark
          <Select
            {...shared}
            placeholder="As in the file"
            options={DECIMAL_MARKS}
            value={choices.decimal_mark}
            onChange={(decimal_mark) => onChange({ decimal_mark })}
          />
        </label>
      </div>
      {unused.length > 0 && (
        <p className="soft" style={{ marginTop: 8 }}>
          Not imported: {unused.map(({ label }) => label).join(', ')}
        </p>
      )}
    </div>
  );
}
