import { type JournalLineInput, manualJournalsApi } from '@precinct/shared-api/ledger';
import { DateInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { ContractField } from '../../documents/fields/ContractField';
import { JournalLines } from './JournalLines';

const Field = fieldsOf(manualJournalsApi.create);

export function JournalFields({ isSaved }: { isSaved?: boolean }): ReactElement {
  const form = Form.useFormInstance();

  function forgetAccounts(): void {
    const lines = form.getFieldValue('lines') as JournalLineInput[];
    form.setFieldValue(
      'lines',
      lines.map(({ description, debit, credit }) => ({ description, debit, credit })),
    );
  }

  return (
    <>
      <FieldRow>
        <ContractField
          name="contract_id"
          permission="general_ledger:create"
          isFixed={isSaved}
          onPick={forgetAccounts}
        />
        <Field name="document_date" label="Date" required>
          <DateInput />
        </Field>
        <Field name="reference" label="Reference" />
      </FieldRow>
      <Field name="description" label="Description" required />
      <JournalLines />
    </>
  );
}
