import { approvalDocuments } from '@precinct/shared-api/approvals';
import { type OrderRow, ordersApi } from '@precinct/shared-api/orders';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { Radio } from 'antd';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';

const columns: ListColumn<OrderRow>[] = [
  { key: 'order_number', width: 144 },
  { key: 'order_status', width: 140 },
  { key: 'priority', width: 100 },
  { key: 'description', width: 170, grow: true },
  { key: 'property_name', width: 140, grow: true },
  { key: 'supplier_name', width: 140, grow: true },
  { key: 'fm_officer_name', width: 124 },
  { key: 'total', width: 110 },
];

const VIEWS = [
  { value: 'awaiting', label: 'Waiting for me' },
  { value: 'submitted', label: 'All submitted' },
];

export default function OrderApprovalsPage(): ReactElement {
  const [query, setQuery] = useSearchParams();
  const approval = query.get('show') === 'submitted' ? 'submitted' : 'awaiting';
  return (
    <Page
      title="Order approvals"
      actions={
        <Radio.Group
          aria-label="Show"
          optionType="button"
          options={VIEWS}
          value={approval}
          onChange={({ target }) => setQuery({ show: String(target.value) })}
        />
      }
    >
      <ListScreen
        name="order-approval-listing"
        list={ordersApi.list}
        export={ordersApi.export}
        params={{ approval }}
        columns={columns}
        link={({ id }) => `${approvalDocuments['Work Order'].address}/${id}`}
        empty={
          approval === 'awaiting'
            ? 'An order appears here when it is your turn to decide.'
            : 'Orders appear here when they are submitted on a contract that has an approval route.'
        }
      />
    </Page>
  );
}
