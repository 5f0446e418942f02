import { anyOf } from '@precinct/shared-api';
import { type BillableOrder, invoicesApi } from '@precinct/shared-api/finance';
import { useApi } from '@precinct/shared-auth';
import { Loaded, type OpenSelection, SelectionAction } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { BookInvoiceDialog } from './BookInvoiceDialog';

function BookSelected({ input: { ids, filter, except }, close }: OpenSelection): ReactElement {
  const query = useApi(invoicesApi.billableOrders, { filter: ids ? { id: anyOf(ids) } : filter });
  // Booking takes the orders off the list, and the dialog must outlast that.
  const [orders, setOrders] = useState<BillableOrder[]>();
  if (!orders && query.data && !query.isFetching)
    setOrders(query.data.items.filter(({ id }) => !except?.includes(id)));

  const [first, ...rest] = orders ?? [];
  if (
    first &&
    rest.every((one) => one.supplier_id === first.supplier_id && one.contract_id === first.contract_id)
  )
    return <BookInvoiceDialog orders={[first, ...rest]} onClose={close} />;
  return (
    <Modal open={Boolean(orders ?? query.error)} title="Book one invoice" footer={null} onCancel={close}>
      <Loaded query={query}>
        {() =>
          first
            ? 'An invoice is for the orders of one supplier, on one contract. Select only those.'
            : 'These orders have been billed.'
        }
      </Loaded>
    </Modal>
  );
}

export function BookSelectedAction(): ReactElement {
  return (
    <SelectionAction endpoint={invoicesApi.create} label="Book one invoice" icon="invoice">
      {(selection) => <BookSelected {...selection} />}
    </SelectionAction>
  );
}
