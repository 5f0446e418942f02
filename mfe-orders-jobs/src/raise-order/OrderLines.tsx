import './raise-order.css';
import { field, type InputOf, lineAmount, sumMoney } from '@precinct/shared-api';
import { contractLookups, type RateOption } from '@precinct/shared-api/contracts';
import { DecimalInput, formatMoney, Icon, Picker } from '@precinct/shared-ui';
import { Button, Form, Input } from 'antd';
import type { ReactElement } from 'react';

/** A line as the form holds it. `rate` is for showing the price; the server prices the line itself. */
export interface LineDraft {
  isOwn?: boolean;
  rate?: RateOption;
  sor_item_id?: number;
  description?: string;
  unit_price?: string;
  quantity?: string;
}

const REQUIRED = [{ required: true, message: 'Required' }];

function amountOf({ rate, unit_price, quantity }: LineDraft = {}): string | undefined {
  const [count, price] = [
    field.quantity.safeParse(quantity).data,
    field.money.safeParse(rate?.unit_price ?? unit_price).data,
  ];
  return count && price && lineAmount(count, price);
}

interface OrderLinesProps {
  /** Whose rates apply. Null until the contract and the supplier are chosen. */
  rates: InputOf<typeof contractLookups.rates> | null;
  allowsFreeLines: boolean;
}

export function OrderLines({ rates, allowsFreeLines }: OrderLinesProps): ReactElement {
  const form = Form.useFormInstance();
  const lines = Form.useWatch<LineDraft[] | undefined>('lines', { form, preserve: true }) ?? [];
  return (
    <Form.List name="lines">
      {(rows, { add, remove }) => (
        <div className="figures">
          <div className="order-line heading" aria-hidden>
            <span>Work</span> <span>Quantity</span> <span>Unit price</span> <span>Amount</span>
          </div>
          {rows.map(({ key, name: at }) => {
            const line = form.getFieldValue(['lines', at]) as LineDraft;
            const label = (text: string): { 'aria-label': string } => ({
              'aria-label': `${text}, line ${at + 1}`,
            });
            return (
              <div key={key} className="order-line">
                <Form.Item name={[at, line.isOwn ? 'description' : 'sor_item_id']} rules={REQUIRED}>
                  {line.isOwn ? (
                    <Input {...label('Description')} placeholder="Describe the work" />
                  ) : (
                    <Picker
                      {...label('Rate')}
                      lookup={contractLookups.rates}
                      params={rates}
                      placeholder={rates ? 'Search the schedule of rates' : 'Choose the supplier first'}
                      empty="This supplier has no rates here"
                      onPick={(rate) => form.setFieldValue(['lines', at, 'rate'], rate)}
                    />
                  )}
                </Form.Item>
                <Form.Item name={[at, 'quantity']} rules={REQUIRED}>
                  <DecimalInput {...label('Quantity')} />
                </Form.Item>
                {line.isOwn ? (
                  <Form.Item name={[at, 'unit_price']} rules={REQUIRED}>
                    <DecimalInput money {...label('Unit price')} />
                  </Form.Item>
                ) : (
                  <span>
                    {line.rate && `${formatMoney(line.rate.unit_price)} / ${line.rate.unit_of_measurement}`}
                  </span>
                )}
                <span>{formatMoney(amountOf(line))}</span>
                <Button
                  type="text"
                  {...label('Remove')}
                  icon={<Icon name="close" />}
                  disabled={rows.length === 1}
                  onClick={() => remove(at)}
                />
              </div>
            );
          })}
          <div className="order-lines-end">
            <Button icon={<Icon name="add" />} onClick={() => add({ quantity: '1' })}>
              Add a rate
            </Button>
            {allowsFreeLines && (
              <Button onClick={() => add({ quantity: '1', isOwn: true })}>Add other work</Button>
            )}
            <strong>
              Total before GST {formatMoney(sumMoney(lines.flatMap((line) => amountOf(line) ?? [])))}
            </strong>
          </div>
        </div>
      )}
    </Form.List>
  );
}
