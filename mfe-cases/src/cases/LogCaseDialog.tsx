import { type Case, casesApi, feedbackAvenues } from '@precinct/shared-api/cases';
import { contractLookups, faultTypesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  Picker,
  useDefaultChoice,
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
  const service_category_id = Form.useWatch<number | null>('service_category_id', form) ?? undefined;
  const inCategory = inContract && { ...inContract, service_category_id };
  const { data: rules } = useApi(contractLookups.workRules, inContract);
  const { data: priorities } = useApi(contractLookups.priorities, inCategory);
  useDefaultChoice(form, 'priority_name', priorities);
  return (
    <FormDialog
      title="New case"
      width={760}
      form={form}
      endpoint={casesApi.create}
      initial={{ avenue_of_feedback: 'Phone' }}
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
            onPick={() =>
              form.resetFields(['property_id', 'service_category_id', 'fault_type_id', 'priority_name'])
            }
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
        <Field name="service_category_id" label="Category" required={rules?.requires_category}>
          <Picker
            lookup={contractLookups.serviceCategories}
            params={inContract}
            allowClear
            onPick={() => form.resetFields(['fault_type_id'])}
          />
        </Field>
        <Field name="fault_type_id" label="Fault type">
          <Picker
            lookup={faultTypesApi.search}
            params={contract_id && service_category_id ? { contract_id, service_category_id } : null}
            allowClear
            placeholder={service_category_id ? undefined : 'Choose a category'}
            empty="This category has no fault types"
          />
        </Field>
        <Field name="priority_name" label="Priority">
          <ChoiceInput choices={priorities?.names ?? []} disabled={!inContract} />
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
