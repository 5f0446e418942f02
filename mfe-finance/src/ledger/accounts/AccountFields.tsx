import { accountTypes, chartApi, statementKinds } from '@precinct/shared-api/ledger';
import { ChoiceInput, FieldRow, fieldsOf, NumberInput } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(chartApi.create);

export function AccountFields(): ReactElement {
  const form = Form.useFormInstance();
  const type = Form.useWatch<string | undefined>('account_type', form);
  return (
    <>
      <FieldRow>
        <Field name="gl_code" label="GL code" required />
        <Field name="name" label="Name" required />
      </FieldRow>
      <FieldRow>
        <Field name="account_type" label="Account type" required>
          <ChoiceInput choices={accountTypes} onChange={() => form.setFieldValue('totalling', null)} />
        </Field>
        <Field name="income_balance" label="Statement" required>
          <ChoiceInput choices={statementKinds} />
        </Field>
        <Field name="indentation" label="Indent" required>
          <NumberInput />
        </Field>
      </FieldRow>
      {(type === 'Total' || type === 'End-Total') && (
        <Field
          name="totalling"
          label="Totalling"
          hint="The codes and ranges that it adds up, such as 6000..6999|7100."
        />
      )}
      {type === 'Posting' && (
        <>
          <Field name="direct_posting" label="Direct posting" checkbox hint="A manual journal may name it." />
          <Field name="blocked" label="Blocked" checkbox hint="It takes no more entries." />
        </>
      )}
    </>
  );
}
