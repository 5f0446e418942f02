import { addDays, field } from '@precinct/shared-api';
import { type PaymentSource, sourcesApi } from '@precinct/shared-api/finance';
import { DateInput, type ListColumn, ListScreen, Page, useAddressValues } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { DocumentLink } from '../documents/DocumentLink';
import { useToday } from '../documents/use-today';
import { MakeVouchersAction } from './MakeVouchersAction';

const columns: ListColumn<PaymentSource>[] = [
  {
    key: 'item_number',
    width: 136,
    render: (row) => (
      <DocumentLink type={row.item_type} id={row.document_id} contractId={row.contract_id}>
        {row.item_number}
      </DocumentLink>
    ),
  },
  { key: 'item_type', width: 110 },
  { key: 'pay_to_name', width: 180, grow: true },
  { key: 'item_reference_number', width: 130 },
  { key: 'contract_name', width: 150, grow: true },
  { key: 'due_date', width: 112 },
  { key: 'item_total', width: 112 },
  { key: 'balance', width: 124 },
];

export default function PaymentRunPage(): ReactElement {
  const inAWeek = addDays(useToday(), 7);
  const address = useAddressValues();
  const dueBy = field.date.safeParse(address.text('due_by')).data ?? inAWeek;

  function type(due_by: string | null): void {
    if (field.date.safeParse(due_by).success) address.set({ due_by });
  }

  return (
    <Page
      title="Payment run"
      subtitle="Select what to pay. Each payee gets one voucher for each contract."
      actions={
        <>
          <label htmlFor="due-by">Due by</label>
          <div style={{ width: 150 }}>
            <DateInput id="due-by" value={dueBy} onChange={type} />
          </div>
        </>
      }
    >
      <ListScreen
        name="payment-run"
        list={sourcesApi.list}
        export={sourcesApi.export}
        params={{ due_by: dueBy }}
        columns={columns}
        empty="Nothing falls due by then that is not on a voucher already. Try a later date."
      >
        <MakeVouchersAction />
      </ListScreen>
    </Page>
  );
}
