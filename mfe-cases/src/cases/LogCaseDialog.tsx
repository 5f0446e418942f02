import { type Case, casesApi, feedbackAvenues } from '@precinct/shared-api/cases';
import { contractLookups, priorities } from '@precinct/shared-api/contracts';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  Picker,
  useDefaultContract,
} from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(casesApi.create);
const OPEN_FOR_CASES = { for_work: 'case_management:create' };

export function LogCaseDialog({
  onClose,
  onLogged,
}: {
  onClose: () => void;
  onLogged: (logged: Case) => void;
}): ReactElement {
  const [form] = Form.useForm();
  useDefaultContract(form, contractLookups.contracts, OPEN_FOR_CASES);
  const contract_id = Form.useWatch<number | undefined>('contract_id', form);
  const inContract = contract_id ? { contract_id } : null;
  return (
    <FormDialog
      title="New case"
      width={680}
      form={form}
      endpoint={casesApi.create}
      initial={{ priority_name: 'Normal', avenue_of_feedback: 'Phone' }}
      submitLabel="Log case"
      success={messages.added}
      onClose={onClose}
      onSaved={onLogged}
    >
      <FieldRow>
        <Field name="contract_id" label="Contract" required>
          <Picker
            lookup={contractLookups.contracts}
            params={OPEN_FOR_CASES}
            empty="None of your contracts is Active"
            onPick={() => form.resetFields(['property_id', 'service_category_id'])}
          />
        </Field>
        <Field name="property_id" label="Location" required>
          <Picker
            lookup={contractLookups.properties}
            params={inContract}
            placeholder="Block, street or postal code"
            empty="This contract has no properties yet"
          />
        </Field>
      </FieldRow>
      <Field name="feedback_detail" label="What was reported" required>
        <Input.TextArea rows={3} />
      </Field>
      <FieldRow>
        <Field name="other_locations" label="Exact spot" />
        <Field name="service_category_id" label="Category">
          <Picker lookup={contractLookups.serviceCategories} params={inContract} allowClear />
        </Field>
        <Field name="priority_name" label="Priority" required>
          <ChoiceInput choices={priorities} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="requestor_name" label="Requestor" />
        <Field name="requestor_phone" label="Phone" />
        <Field name="requestor_email" label="Email" />
        <Field name="avenue_of_feedback" label="Received by" required>
          <ChoiceInput choices={feedbackAvenues} />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
