import { batchesApi, type BatchResult } from '@precinct/shared-api/suppliers';
import { FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Radio } from 'antd';
import type { ReactElement } from 'react';
import type { FileSubmission } from './use-dry-run';

const Field = fieldsOf(batchesApi.submit);

const DATE_ORDERS = [
  { value: 'day-first', label: 'Day first: 25/04/2026' },
  { value: 'month-first', label: 'Month first: 04/25/2026' },
];
const DECIMAL_MARKS = [
  { value: 'point', label: 'Point: 1,200.50' },
  { value: 'comma', label: 'Comma: 1.200,50' },
];

interface ReadingFieldsProps {
  result: BatchResult | undefined;
  chosen: Pick<FileSubmission, 'date_order' | 'decimal_mark'>;
}

/** Each choice appears when the dry run is in doubt about it, and stays once it is made. */
export function ReadingFields({ result, chosen }: ReadingFieldsProps): ReactElement {
  const doubts = result?.doubts ?? [];
  return (
    <FieldRow>
      {(chosen.date_order ?? doubts.includes('date_order')) && (
        <Field name="date_order" label="Date order">
          <Radio.Group options={DATE_ORDERS} />
        </Field>
      )}
      {(chosen.decimal_mark ?? doubts.includes('decimal_mark')) && (
        <Field name="decimal_mark" label="Decimal mark">
          <Radio.Group options={DECIMAL_MARKS} />
        </Field>
      )}
    </FieldRow>
  );
}
