import type { InvoicePricing } from '@precinct/shared-api/finance';
import type { Control } from '@precinct/shared-ui';
import { Select } from 'antd';
import { type ReactElement, useState } from 'react';
import { type DraftLine, draftLine } from './draft-lines';
import type { OrderGroup } from './order-groups';
import { OrderLines } from './OrderLines';

interface InvoiceLinesInputProps extends Control<DraftLine[]> {
  /** All that the supplier can bill on the contract. */
  orders: OrderGroup[];
  /** The ids of those to show at first. */
  first: number[];
  priced: InvoicePricing | undefined;
}

export function InvoiceLinesInput({
  value,
  onChange,
  orders,
  first,
  priced,
}: InvoiceLinesInputProps): ReactElement {
  const [shown, setShown] = useState([...new Set(first)]);
  const chosen = value ?? [];
  const others = orders.filter(({ id }) => !shown.includes(id));

  function add(id: number): void {
    const lines = orders.find((order) => order.id === id)?.lines ?? [];
    setShown([...shown, id]);
    onChange?.([...chosen, ...lines.map((line) => draftLine(line.order_item_id, line.quantity))]);
  }

  return (
    <>
      {shown
        .flatMap((id) => orders.filter((order) => order.id === id))
        .map((order) => (
          <OrderLines
            key={order.id}
            order={order}
            chosen={chosen}
            priced={priced}
            onChange={(lines) => onChange?.(lines)}
          />
        ))}
      {others.length > 0 && (
        <Select<number>
          aria-label="Add another order"
          placeholder="Add another order of this supplier"
          style={{ width: 420 }}
          value={null}
          showSearch={{ optionFilterProp: 'label' }}
          options={others.map(({ id, order_number, description }) => ({
            value: id,
            label: `${order_number}: ${description}`,
          }))}
          onChange={add}
        />
      )}
    </>
  );
}
