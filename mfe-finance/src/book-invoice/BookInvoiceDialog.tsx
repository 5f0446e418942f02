import { type BillableOrder, invoicesApi } from '@precinct/shared-api/finance';
import { FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { INVOICES, under } from '../addresses';
import { useToday } from '../documents/use-today';
import { billedLines, draftLine } from './draft-lines';
import { InvoiceFields } from './InvoiceFields';

interface BookInvoiceDialogProps {
  /** Of one supplier and contract. */
  orders: [BillableOrder, ...BillableOrder[]];
  onClose: () => void;
}

export function BookInvoiceDialog({ orders, onClose }: BookInvoiceDialogProps): ReactElement {
  const navigate = useNavigate();
  const [{ contract_id, supplier_id, supplier_name, time_zone }] = orders;
  const initial = {
    client_contract_id: contract_id,
    supplier_id,
    invoice_date: useToday(time_zone),
    lines: orders
      .flatMap(({ lines }) => lines)
      .map((line) => draftLine(line.order_item_id, line.qty_billable)),
  };
  return (
    <FormDialog
      title={`Book an invoice from ${supplier_name}`}
      width={1000}
      endpoint={invoicesApi.create}
      initial={initial}
      toInput={(input) => ({ ...input, lines: billedLines(input.lines) })}
      submitLabel="Book invoice"
      success={messages.added}
      onClose={onClose}
      onSaved={(invoice) => void navigate(under(INVOICES)(invoice))}
    >
      <InvoiceFields initial={initial} orders={orders} />
    </FormDialog>
  );
}
