import type { InvoicePricing } from '@precinct/shared-api/finance';
import { DecimalInput, formatMoney, formatNumber, LinesTable } from '@precinct/shared-ui';
import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import { TaxPicker } from '../documents/fields/TaxPicker';
import { type DraftLine, draftLine } from './draft-lines';
import type { OfferedLine, OrderGroup } from './order-groups';

interface OrderLinesProps {
  order: OrderGroup;
  /** The whole invoice's. */
  chosen: DraftLine[];
  priced: InvoicePricing | undefined;
  onChange: (chosen: DraftLine[]) => void;
}

/** One order's lines, each to tick, with the quantity and the tax to bill. */
export function OrderLines({ order, chosen, priced, onChange }: OrderLinesProps): ReactElement {
  const find = <Line extends { order_item_id: number }>(
    lines: Line[] | undefined,
    line: { order_item_id: number },
  ): Line | undefined => lines?.find(({ order_item_id }) => order_item_id === line.order_item_id);
  const count = order.lines.filter((line) => find(chosen, line)).length;

  function tick(lines: OfferedLine[], isTicked: boolean): void {
    const added = lines.filter((line) => !find(chosen, line));
    if (isTicked) onChange([...chosen, ...added.map((line) => draftLine(line.order_item_id, line.quantity))]);
    else onChange(chosen.filter((line) => !find(lines, line)));
  }

  const change = (line: OfferedLine, terms: Partial<DraftLine>): void =>
    onChange(chosen.map((one) => (one.order_item_id === line.order_item_id ? { ...one, ...terms } : one)));

  function taxInForce(line: OfferedLine): string | undefined {
    const found = find(priced?.lines, line);
    return found && `${found.tax_code} ${formatNumber(found.tax_rate)}%`;
  }

  return (
    <div role="group" aria-label={order.order_number} style={{ marginBottom: 12 }}>
      <Checkbox
        style={{ margin: '0 8px 6px' }}
        checked={count === order.lines.length}
        indeterminate={count > 0 && count < order.lines.length}
        onChange={({ target }) => tick(order.lines, target.checked)}
      >
        <strong>{order.order_number}</strong> <span className="soft">{order.description}</span>
      </Checkbox>
      <LinesTable
        lines={order.lines}
        columns={[
          {
            key: 'item_description',
            label: 'Work',
            render: (line) => (
              <Checkbox
                checked={Boolean(find(chosen, line))}
                onChange={({ target }) => tick([line], target.checked)}
              >
                {line.item_description}
              </Checkbox>
            ),
          },
          { key: 'qty_delivered', label: 'Delivered', kind: 'number', width: 80 },
          { key: 'qty_billable', label: 'Can be billed', kind: 'number', width: 105 },
          {
            key: 'quantity',
            label: 'Quantity',
            kind: 'number',
            width: 96,
            render: (line) => (
              <DecimalInput
                aria-label={`Quantity of ${line.item_description}`}
                disabled={!find(chosen, line)}
                value={find(chosen, line)?.quantity}
                onChange={(quantity) => change(line, { quantity: quantity ?? '' })}
              />
            ),
          },
          { key: 'unit_price', label: 'Unit price', kind: 'money', width: 96 },
          {
            key: 'order_item_id',
            label: 'Tax',
            width: 140,
            render: (line) => (
              <div style={{ width: 124 }}>
                <TaxPicker
                  aria-label={`Tax on ${line.item_description}`}
                  placeholder={taxInForce(line)}
                  disabled={!find(chosen, line)}
                  value={find(chosen, line)?.tax_version_id}
                  onChange={(tax_version_id) => change(line, { tax_version_id })}
                />
              </div>
            ),
          },
          {
            key: 'billable_amount',
            label: 'Amount',
            kind: 'money',
            width: 104,
            render: (line) => formatMoney(find(priced?.lines, line)?.billable_amount),
          },
        ]}
      />
    </div>
  );
}
