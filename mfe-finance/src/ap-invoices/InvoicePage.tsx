import {
  editableInvoiceStatuses,
  type Invoice,
  invoiceMoves,
  invoicesApi,
  invoiceStatuses,
} from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  DialogButton,
  Facts,
  formatDate,
  formatMoney,
  PrintButton,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { EditInvoiceDialog } from '../book-invoice/EditInvoiceDialog';
import { CreditNoteDialog } from '../credit-notes/CreditNoteDialog';
import { DocumentPage } from '../documents/DocumentPage';
import { MoveButtons } from '../documents/moves/MoveButtons';
import { PayButton } from '../vouchers/PayButton';
import { InvoiceLinesSection } from './InvoiceLinesSection';
import { useInvoiceSource } from './use-invoice-source';

function InvoiceView({ invoice }: { invoice: Invoice }): ReactElement {
  const { id, contract_id, invoice_number, status, is_opening, outstanding } = invoice;
  const can = useCan();
  const source = useInvoiceSource(invoice);
  const mayUpdate = can('ap_invoice:update', { contract_id });
  const mayEdit = mayUpdate && !is_opening && editableInvoiceStatuses.includes(status);
  const isInLedger = ['Verified', 'In Payment', 'Paid'].includes(status);
  const isHeld = status !== 'Cancelled' && invoice.lines.some(({ line_status }) => line_status === 'On Hold');
  const later = invoice.lines.find(({ order_issue_date }) => invoice.invoice_date < order_issue_date);
  return (
    <DocumentPage
      number={invoice_number}
      document={invoice}
      tones={invoiceStatuses}
      table="ap_invoices"
      mayUpdate={mayUpdate}
      actions={
        <>
          {isInLedger && status !== 'Paid' && <PayButton type="Invoice" document={invoice} />}
          {isInLedger && can('credit_note:create', { contract_id }) && (
            <DialogButton label="Credit note">
              {(close) => <CreditNoteDialog invoice={invoice} onClose={close} />}
            </DialogButton>
          )}
          <MoveButtons
            endpoint={invoicesApi.move}
            moves={invoiceMoves.filter(({ to }) => !isHeld || to !== 'Verified')}
            document={invoice}
            number={invoice_number}
          />
          {mayEdit && (
            <DialogButton label="Edit" icon="edit">
              {(close) => <EditInvoiceDialog invoice={invoice} onClose={close} />}
            </DialogButton>
          )}
          <PrintButton endpoint={invoicesApi.pdf} input={{ id }} />
        </>
      }
    >
      {isHeld && (
        <Alert
          showIcon
          type="warning"
          role="status"
          title="It cannot be verified while a line is On Hold. Mark the line again once the query is settled."
        />
      )}
      {later && editableInvoiceStatuses.includes(status) && (
        <Alert
          showIcon
          type="warning"
          role="status"
          title={`It is dated before ${later.order_number} was issued, on ${formatDate(later.order_issue_date)}. Its date sets the GST rate and the due date.`}
        />
      )}
      <Section title="Details">
        <Facts
          wide={['Remark']}
          items={{
            Supplier: invoice.supplier_name,
            "Supplier's invoice no.": invoice.supplier_invoice_ref_no,
            'Creditor code': invoice.creditor_code,
            Contract: invoice.contract_name,
            'Invoice date': formatDate(invoice.invoice_date),
            Due: formatDate(invoice.due_date),
            Total: is_opening && formatMoney(invoice.total),
            Unpaid: outstanding !== null && formatMoney(outstanding),
            'Booked from': source,
            Remark: invoice.remark ?? false,
          }}
        />
      </Section>
      <InvoiceLinesSection invoice={invoice} mayEdit={mayEdit} />
    </DocumentPage>
  );
}

export default function InvoicePage(): ReactElement {
  return (
    <RecordPage query={useApi(invoicesApi.get, { id: useRecordId() })}>
      {(invoice) => <InvoiceView invoice={invoice} />}
    </RecordPage>
  );
}
