import type { InputOf } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { type Finding, lmuLookups } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { DecimalInput, formatMoney, Icon, Picker } from '@precinct/shared-ui';
import { Button, Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { LineFindings } from '../LineFindings';
import type { CheckedLine } from './use-live-check';

/** Whose rates apply. Null until the lift and its company are chosen. */
export type Rates = InputOf<typeof contractLookups.rates> | null;

const REQUIRED = [{ required: true, message: 'Required' }];
/** Validating is what clears an error that the server put on a field. */
const OPTIONAL = [{ required: false }];

const DISCOUNT_TYPES = [
  { value: 'Percent', label: '%' },
  { value: 'Amount', label: '$ each' },
];

interface LineRowProps extends CheckedLine {
  at: number;
  rates: Rates;
  findings: Finding[];
  isOnly: boolean;
  onRemove: () => void;
}

export function LineRow({
  at,
  rates,
  priced,
  problem,
  findings,
  isOnly,
  onRemove,
}: LineRowProps): ReactElement {
  const form = Form.useFormInstance();
  const sor_item_id = Form.useWatch<number | undefined>(['line_items', at, 'sor_item_id'], form);
  const rate = useApi(contractLookups.rates, rates && sor_item_id ? { ...rates, id: sor_item_id } : null, {
    quiet: true,
  }).data?.items[0];

  return (
    <div className="request-line" role="group" aria-label={`Line ${at + 1}`}>
      <Form.Item
        className="line-rate"
        name={[at, 'sor_item_id']}
        label="Rate"
        required
        rules={isOnly ? OPTIONAL : REQUIRED}
        extra={
          rate && `The contract's rate is ${formatMoney(rate.unit_price)} / ${rate.unit_of_measurement}.`
        }
      >
        <Picker
          lookup={contractLookups.rates}
          params={rates}
          placeholder={rates ? 'Search the schedule of rates' : 'Choose the lift and its company first'}
          empty="This company has no rates for repairs here"
          onPick={(picked) =>
            form.setFields([
              { name: ['line_items', at, 'unit_price'], value: picked?.unit_price, errors: [] },
            ])
          }
        />
      </Form.Item>
      <Form.Item
        className="line-place"
        name={[at, 'part_location_id']}
        label="Part location"
        rules={OPTIONAL}
      >
        <Picker
          lookup={lmuLookups.partLocations}
          params={rates && { contract_id: rates.contract_id }}
          placeholder="Where on the lift"
          empty="This contract lists no part locations"
          allowClear
        />
      </Form.Item>
      <Form.Item name={[at, 'quantity']} label="Quantity" rules={REQUIRED}>
        <DecimalInput />
      </Form.Item>
      <Form.Item name={[at, 'unit_price']} label="Unit price" rules={OPTIONAL}>
        <DecimalInput money placeholder={rate?.unit_price} />
      </Form.Item>
      <Form.Item name={[at, 'discount']} label="Discount" rules={OPTIONAL}>
        <DecimalInput placeholder="0" />
      </Form.Item>
      <Form.Item name={[at, 'discount_type']} label="Discount in">
        <Select options={DISCOUNT_TYPES} />
      </Form.Item>
      <div className="line-end">
        <span>
          {priced && (
            <>
              <strong>{formatMoney(priced.net_amount)}</strong>{' '}
              <small className="soft">+ {formatMoney(priced.gst)} GST</small>
            </>
          )}
        </span>
        <Button
          type="text"
          aria-label={`Remove line ${at + 1}`}
          icon={<Icon name="delete" />}
          disabled={isOnly}
          onClick={onRemove}
        />
      </div>
      <div className="line-check" aria-live="polite">
        {problem && <p className="line-problem">{problem}</p>}
        {priced && <LineFindings findings={findings} line={priced.line_number} />}
      </div>
    </div>
  );
}
