import './raise-order.css';
import { compareDecimals, subtractMoney, sumMoney } from '@precinct/shared-api';
import { formatMoney, Icon } from '@precinct/shared-ui';
import { Button, Form } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { BudgetWarning } from './BudgetWarning';
import { amountOf, BLANK_LINE, type LineDraft } from './line-drafts';
import { OrderLineRow, type Rates } from './OrderLineRow';

/** Validating is what clears an error that the server put on the list as a whole. */
const ALWAYS_VALID = [{ validator: (): Promise<void> => Promise.resolve() }];

function changeFrom(before: string, total: string): string {
  const order = compareDecimals(total, before);
  if (order === 0) return 'The total does not change.';
  const change = order > 0 ? subtractMoney(total, before) : subtractMoney(before, total);
  return `${order > 0 ? 'Up' : 'Down'} by ${formatMoney(change)} from ${formatMoney(before)}.`;
}

interface OrderLinesProps {
  rates: Rates;
  allowsFreeLines: boolean;
  /** For a variation, whose change in total is shown. */
  totalBefore?: string;
}

export function OrderLines({ rates, allowsFreeLines, totalBefore }: OrderLinesProps): ReactElement {
  const form = Form.useFormInstance();
  const lines = Form.useWatch<LineDraft[] | undefined>('lines', { form, preserve: true }) ?? [];
  const total = sumMoney(lines.flatMap((line) => amountOf(line) ?? []));
  // Typing in a line does not validate the list.
  useEffect(() => form.setFields([{ name: 'lines', errors: [] }]), [form, total]);
  return (
    <Form.List name="lines" rules={ALWAYS_VALID}>
      {(rows, { add, remove }, { errors }) => (
        <div className="figures">
          <div className="order-line heading" aria-hidden>
            <span>Work</span> <span>Quantity</span> <span>Unit price</span> <span>Amount</span>
          </div>
          {rows.map(({ key, name: at }) => (
            <OrderLineRow
              key={key}
              at={at}
              rates={rates}
              isOnly={rows.length === 1}
              onRemove={() => remove(at)}
            />
          ))}
          {errors.length > 0 && (
            <p className="order-lines-error" role="alert">
              {errors}
            </p>
          )}
          <div className="order-lines-end">
            <Button icon={<Icon name="add" />} onClick={() => add(BLANK_LINE)}>
              Add a rate
            </Button>
            {allowsFreeLines && (
              <Button onClick={() => add({ ...BLANK_LINE, isOwn: true })}>Add other work</Button>
            )}
            <div>
              <strong>Total before GST {formatMoney(total)}</strong>
              {totalBefore && <p className="soft">{changeFrom(totalBefore, total)}</p>}
            </div>
          </div>
          {rates && (
            <BudgetWarning
              rates={rates}
              orderId={form.getFieldValue('id') as number | undefined}
              lines={lines}
            />
          )}
        </div>
      )}
    </Form.List>
  );
}
