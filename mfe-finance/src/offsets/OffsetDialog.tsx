import { type Offset, offsetsApi } from '@precinct/shared-api/finance';
import { DateInput, FieldRow, fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { OFFSETS, under } from '../addresses';
import { SourcesField } from '../allocations/SourcesField';
import { ContractField } from '../documents/fields/ContractField';
import { SupplierField } from '../documents/fields/SupplierField';
import { useToday } from '../documents/use-today';

const Field = fieldsOf(offsetsApi.create);

/** The lines of a saved offset are changed on its page. */
export function OffsetDialog({ offset, onClose }: { offset?: Offset; onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  return (
    <FormDialog
      title={offset ? `Edit ${offset.doc_no}` : 'New offset'}
      width={offset ? undefined : 1000}
      endpoint={offset ? offsetsApi.update : offsetsApi.create}
      initial={offset ?? { doc_date: today, items: [] }}
      success={offset ? messages.updated : messages.added}
      onClose={onClose}
      onSaved={(saved) => void (offset ?? navigate(under(OFFSETS)(saved)))}
    >
      <FieldRow>
        {!offset && (
          <>
            <ContractField permission="offset_document:create" resets={{ pay_to_id: null, items: [] }} />
            <SupplierField name="pay_to_id" resets={{ items: [] }} />
          </>
        )}
        <Field name="doc_date" label="Date" required>
          <DateInput />
        </Field>
      </FieldRow>
      <Field name="remark" label="Remark" />
      {!offset && (
        <>
          <p className="soft" style={{ marginBottom: 8 }}>
            Tick credit notes or damages, and the invoices to set them against. Amounts left blank are cut to
            balance.
          </p>
          <SourcesField name="items" />
        </>
      )}
    </FormDialog>
  );
}
