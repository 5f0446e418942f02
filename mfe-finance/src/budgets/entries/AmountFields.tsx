import './amount-fields.css';
import { field, splitMoney, sumMoney } from '@precinct/shared-api';
import { budgetEntriesApi } from '@precinct/shared-api/budgets';
import { DecimalInput, fieldsOf, formatMoney, formatMonth } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(budgetEntriesApi.create);
const WAYS = [
  { value: false, label: 'A total, spread evenly' },
  { value: true, label: 'Month by month' },
];

interface AmountFieldsProps {
  months: string[];
  startsByMonth: boolean;
  /** A revision's amounts are changes. */
  isChange: boolean;
}

/** Only one of `total` and `amounts` has a value at a time. Switching carries the figure over. */
export function AmountFields({ months, startsByMonth, isChange }: AmountFieldsProps): ReactElement {
  const form = Form.useFormInstance();
  const [isByMonth, setByMonth] = useState(startsByMonth);
  const amounts = Form.useWatch<unknown[] | null | undefined>('amounts', { form, preserve: true }) ?? [];
  const valid = amounts.flatMap((amount) => field.signedMoney.safeParse(amount).data ?? []);

  function switchTo(byMonth: boolean): void {
    const total = field.signedMoney.safeParse(form.getFieldValue('total')).data;
    const spread = total ? splitMoney(total, months.length) : months.map(() => null);
    form.setFieldValue('amounts', byMonth ? spread : null);
    form.setFieldValue('total', byMonth || valid.length === 0 ? null : sumMoney(valid));
    setByMonth(byMonth);
  }

  return (
    <>
      <Form.Item extra={isChange && 'Enter the change, with a minus sign to take budget away.'}>
        <Radio.Group
          aria-label="How the amount is given"
          options={WAYS}
          value={isByMonth}
          onChange={({ target }) => switchTo(target.value as boolean)}
        />
      </Form.Item>
      <div className="budget-months figures">
        {isByMonth ? (
          <>
            {months.map((month, at) => (
              <Field key={month} name={['amounts', at]} label={formatMonth(month)}>
                <DecimalInput money />
              </Field>
            ))}
            <p role="status">Total {formatMoney(sumMoney(valid))}</p>
          </>
        ) : (
          <Field name="total" label="Total for the year" required>
            <DecimalInput money />
          </Field>
        )}
      </div>
    </>
  );
}
