import type { InputOf } from '@precinct/shared-api';
import { contractLookups, fmCodesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { DecimalInput, formatMoney, Icon, Picker } from '@precinct/shared-ui';
import { Button, Form, Input } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { useIsStaff } from '../orders/budget/use-is-staff';
import { amountOf, type LineDraft } from './line-drafts';

/** Whose rates apply. Null until the contract and the supplier are chosen. */
export type Rates = InputOf<typeof contractLookups.rates> | null;

const REQUIRED = [{ required: true, message: 'Required' }];

/** It has no input, but stands in a field so that the server's errors show beside it. */
const FixedWork = ({ text }: { text?: string }): ReactElement => <div className="fixed-work">{text}</div>;

interface OrderLineRowProps {
  at: number;
  rates: Rates;
  isOnly: boolean;
  onRemove: () => void;
}

export function OrderLineRow({ at, rates, isOnly, onRemove }: OrderLineRowProps): ReactElement {
  const form = Form.useFormInstance();
  const line = form.getFieldValue(['lines', at]) as LineDraft;
  const isJob = Boolean(line.job_id);
  const isPriced = line.isOwn && !isJob;
  const namesFmCode = useIsStaff() && isPriced;
  const label = (text: string): { 'aria-label': string } => ({ 'aria-label': `${text}, line ${at + 1}` });

  // A new line's price follows the order's date, which can change after the rate is picked.
  const asked = rates && !line.id && line.sor_item_id ? { ...rates, id: line.sor_item_id } : null;
  const rate = useApi(contractLookups.rates, asked, { quiet: true }).data?.items[0];
  useEffect(() => {
    if (rate) form.setFieldValue(['lines', at, 'unit_price'], rate.unit_price);
  }, [form, at, rate]);

  function workControl(): ReactElement {
    if (isPriced) return <Input {...label('Description')} placeholder="Describe the work" />;
    if (line.id) return <FixedWork text={line.description} />;
    return (
      <Picker
        {...label('Rate')}
        lookup={contractLookups.rates}
        params={rates}
        placeholder={rates ? 'Search the schedule of rates' : 'Choose the supplier first'}
        empty="This supplier has no rates here"
        onPick={(picked) => {
          form.setFieldValue(['lines', at, 'unit_price'], picked?.unit_price);
          form.setFieldValue(['lines', at, 'unit_of_measurement'], picked?.unit_of_measurement);
        }}
      />
    );
  }

  return (
    <div className="order-line">
      <Form.Item
        name={[at, line.isOwn ? 'description' : 'sor_item_id']}
        rules={[{ required: Boolean(line.isOwn) || !isOnly, message: 'Required' }]}
      >
        {workControl()}
      </Form.Item>
      <Form.Item name={[at, 'quantity']} rules={REQUIRED}>
        <DecimalInput {...label('Quantity')} disabled={isJob} />
      </Form.Item>
      {isPriced ? (
        <Form.Item name={[at, 'unit_price']} rules={REQUIRED}>
          <DecimalInput money {...label('Unit price')} />
        </Form.Item>
      ) : (
        <span>{line.unit_price && `${formatMoney(line.unit_price)} / ${line.unit_of_measurement}`}</span>
      )}
      <span>{formatMoney(amountOf(line))}</span>
      <Button
        type="text"
        {...label('Remove')}
        icon={<Icon name="close" />}
        disabled={isOnly}
        onClick={onRemove}
      />
      {namesFmCode && (
        <Form.Item name={[at, 'fm_code_id']} rules={[{ required: false }]}>
          <Picker
            {...label('FM code')}
            lookup={fmCodesApi.search}
            params={rates && { contract_id: rates.contract_id }}
            placeholder="FM code whose budget it spends"
            empty="This contract has no FM codes"
            allowClear
          />
        </Form.Item>
      )}
    </div>
  );
}
