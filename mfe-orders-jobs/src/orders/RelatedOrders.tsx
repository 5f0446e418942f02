import type { Filter } from '@precinct/shared-api';
import { ordersApi, orderStatuses } from '@precinct/shared-api/orders';
import { useApi, useCan } from '@precinct/shared-auth';
import { Icon, LinesTable, Loaded, Section, StatusTag } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { type OrderSource, RaiseOrderDialog } from '../raise-order/RaiseOrderDialog';
import { orderAddress } from './order-address';

interface RelatedOrdersProps {
  filter: Filter;
  source: OrderSource;
  /** The record's location, for the permission check. */
  lft: string;
  /** Whether the record takes new work. */
  isOpen: boolean;
}

/** The orders of another remote's record. */
export function RelatedOrders({ filter, source, lft, isOpen }: RelatedOrdersProps): ReactElement {
  const [isRaising, setRaising] = useState(false);
  const orders = useApi(ordersApi.list, { filter, limit: -1 });
  const mayRaise = useCan()('order:create', { contract_id: source.contract_id, lft }) && isOpen;
  const raise = (
    <Button
      type={orders.data?.total ? 'default' : 'primary'}
      icon={<Icon name="add" />}
      onClick={() => setRaising(true)}
    >
      Raise order
    </Button>
  );
  return (
    <Section title="Work orders" actions={mayRaise && raise}>
      <Loaded query={orders}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty={isOpen && !mayRaise ? 'None yet. An FM officer can raise one.' : 'None.'}
            columns={[
              {
                key: 'order_number',
                label: 'Order no.',
                width: 150,
                render: (row) => <Link to={orderAddress(row)}>{row.order_number}</Link>,
              },
              {
                key: 'order_status',
                label: 'Status',
                render: (row) => <StatusTag status={row.order_status} tones={orderStatuses} />,
              },
              { key: 'description', label: 'Work' },
              { key: 'supplier_name', label: 'Supplier' },
              { key: 'total', label: 'Total', kind: 'money' },
            ]}
          />
        )}
      </Loaded>
      {isRaising && <RaiseOrderDialog source={source} onClose={() => setRaising(false)} />}
    </Section>
  );
}
