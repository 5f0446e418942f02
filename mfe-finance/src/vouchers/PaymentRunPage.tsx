import { addDays, field } from '@precinct/shared-api';
import { type PaymentSource, sourcesApi } from '@precinct/shared-api/finance';
import { DateInput, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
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
  const [typed, setTyped] = useState<string | null>(inAWeek);
  const [dueBy, setDueBy] = useState(inAWeek);

  function type(text: string | null): void {
    setTyped(text);
    setDueBy(field.date.safeParse(text).data ?? dueBy);
  }

  return (
    <Page
      title="Payment run"
      subtitle="Select what to pay. Each payee gets one voucher for each contract."
      actions={
        <>
          <label htmlFor="due-by">Due by</label>
          <div style={{ width: 150 }} onBlur={() => setTyped(dueBy)}>
            <DateInput id="due-by" value={typed} onChange={type} />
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
