import type { InputOf } from '@precinct/shared-api';
import {
  type CreditNote,
  type CreditNoteLine,
  creditNotesApi,
  type Invoice,
} from '@precinct/shared-api/finance';
import { DateInput, DecimalInput, FieldRow, fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { CREDIT_NOTES, under } from '../addresses';
import { ContractField } from '../documents/fields/ContractField';
import { SupplierField } from '../documents/fields/SupplierField';
import { useToday } from '../documents/use-today';
import { CreditLineFields } from './CreditLineFields';

type Line = InputOf<typeof creditNotesApi.create>['items'][number];

const Field = fieldsOf(creditNotesApi.create);
const BLANK: Line = { item_amount: '' };

const draftOf = (line: CreditNoteLine): Line =>
  line.ap_invoice_line_id === null ? line : { ...line, fm_code_id: null, tax_version_id: null };

interface CreditNoteDialogProps {
  /** The one to edit. */
  note?: CreditNote;
  /** The invoice that a new one is for. */
  invoice?: Invoice;
  onClose: () => void;
}

export function CreditNoteDialog({ note, invoice, onClose }: CreditNoteDialogProps): ReactElement {
  const navigate = useNavigate();
  const blank = {
    client_contract_id: invoice?.contract_id,
    pay_to_id: invoice?.supplier_id,
    doc_date: useToday(invoice?.time_zone),
    items: [{ ...BLANK, ap_invoice_line_id: invoice?.lines[0]?.id }],
  };
  const newTitle = invoice ? `Credit note for ${invoice.invoice_number}` : 'New credit note';
  return (
    <FormDialog
      title={note ? `Edit ${note.doc_no}` : newTitle}
      width={1000}
      endpoint={note ? creditNotesApi.update : creditNotesApi.create}
      initial={note ? { ...note, items: note.items.map(draftOf) } : blank}
      success={note ? messages.updated : messages.added}
      onClose={onClose}
      onSaved={(saved) => void (note ?? navigate(under(CREDIT_NOTES)(saved)))}
    >
      <FieldRow>
        {!note && !invoice && (
          <>
            <ContractField permission="credit_note:create" resets={{ pay_to_id: null, items: [BLANK] }} />
            <SupplierField name="pay_to_id" resets={{ items: [BLANK] }} />
          </>
        )}
        <Field name="supplier_ref_no" label="Supplier's credit note no." required />
        <Field name="doc_date" label="Date" required>
          <DateInput />
        </Field>
      </FieldRow>
      <CreditLineFields invoiceId={invoice?.id} />
      <FieldRow>
        <Field name="remark" label="Remark" />
        <Field
          name="printed_gst"
          label="GST on the supplier's credit note"
          hint="Only if it differs from ours by rounding."
        >
          <DecimalInput money />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
