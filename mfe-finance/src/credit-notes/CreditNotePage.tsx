import {
  type CreditNote,
  creditNoteMoves,
  creditNotesApi,
  creditNoteStatuses,
} from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  DialogButton,
  Facts,
  formatDate,
  formatMoney,
  formatNumber,
  LinesTable,
  PrintButton,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { DocumentLink } from '../documents/DocumentLink';
import { DocumentPage } from '../documents/DocumentPage';
import { isUnapproved } from '../documents/is-unapproved';
import { MoveButtons } from '../documents/moves/MoveButtons';
import { CreditNoteDialog } from './CreditNoteDialog';

function CreditNoteView({ note }: { note: CreditNote }): ReactElement {
  const { id, contract_id, doc_no, outstanding } = note;
  const mayUpdate = useCan()('credit_note:update', { contract_id });
  return (
    <DocumentPage
      number={doc_no}
      document={note}
      tones={creditNoteStatuses}
      table="credit_notes"
      mayUpdate={mayUpdate}
      approvedAs="Credit Note"
      actions={
        <>
          <MoveButtons
            endpoint={creditNotesApi.move}
            moves={creditNoteMoves}
            document={note}
            number={doc_no}
          />
          {mayUpdate && isUnapproved(note) && (
            <DialogButton label="Edit" icon="edit">
              {(close) => <CreditNoteDialog note={note} onClose={close} />}
            </DialogButton>
          )}
          <PrintButton endpoint={creditNotesApi.pdf} input={{ id }} />
        </>
      }
    >
      <Section
        title="Details"
        hint={note.status === 'Approved' && 'To use it, put it on a payment voucher or an offset.'}
      >
        <Facts
          wide={['Remark']}
          items={{
            Supplier: note.pay_to_name,
            "Supplier's credit note no.": note.supplier_ref_no,
            Contract: note.contract_name,
            Date: formatDate(note.doc_date),
            Unused: outstanding !== null && formatMoney(outstanding),
            'Created by': note.created_by_name,
            Remark: note.remark ?? false,
          }}
        />
      </Section>
      <Section title="Lines" hint={note.printed_gst !== null && "The GST is the supplier's printed figure."}>
        <LinesTable
          lines={note.items}
          totals={{ Amount: note.amount, GST: note.tax, Total: note.total }}
          columns={[
            {
              key: 'item_doc_no',
              label: 'Invoice',
              width: 140,
              render: ({ ap_invoice_id, item_doc_no }) =>
                ap_invoice_id === null ? (
                  '-'
                ) : (
                  <DocumentLink type="Invoice" id={ap_invoice_id} contractId={contract_id}>
                    {item_doc_no}
                  </DocumentLink>
                ),
            },
            { key: 'item_description', label: 'Description' },
            { key: 'fm_code', label: 'FM code' },
            { key: 'item_amount', label: 'Amount', kind: 'money' },
            {
              key: 'tax_rate',
              label: 'Tax',
              render: (line) => `${line.tax_code} ${formatNumber(line.tax_rate)}%`,
            },
            { key: 'item_tax', label: 'GST', kind: 'money' },
            { key: 'item_total', label: 'Total', kind: 'money' },
          ]}
        />
      </Section>
    </DocumentPage>
  );
}

export default function CreditNotePage(): ReactElement {
  return (
    <RecordPage query={useApi(creditNotesApi.get, { id: useRecordId() })}>
      {(note) => <CreditNoteView note={note} />}
    </RecordPage>
  );
}
