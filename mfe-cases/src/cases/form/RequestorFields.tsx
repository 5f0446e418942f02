import {
  caseLookups,
  casesApi,
  feedbackAvenues,
  requestorCompaniesApi,
  requestorTypesApi,
} from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import {
  ChoiceInput,
  type Control,
  CustomFieldInputs,
  FieldRow,
  fieldsOf,
  MomentInput,
  Picker,
  useDebounced,
} from '@precinct/shared-ui';
import { AutoComplete, Form } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(casesApi.create);

/** Typing a name offers those who have reported before, and choosing one fills in the rest. */
function RequestorName({
  contractId,
  value,
  onChange,
  ...control
}: Control<string> & { contractId: number | undefined }): ReactElement {
  const form = Form.useFormInstance();
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim().slice(0, 100));
  const { data } = useApi(
    caseLookups.requestors,
    contractId && search.length > 1 ? { contract_id: contractId, search } : null,
  );
  const options = (data?.items ?? []).map((person, at) => ({
    person,
    value: `person ${at}`,
    label: [person.requestor_name, person.requestor_phone, person.requestor_email]
      .filter(Boolean)
      .join(' · '),
  }));

  function change(text: string): void {
    const chosen = options.find((option) => option.value === text)?.person;
    setTyped(chosen ? '' : text);
    if (!chosen) return onChange?.(text);
    const { property_id, root_path: _, ...details } = chosen;
    onChange?.(chosen.requestor_name);
    form.setFieldsValue({
      ...details,
      property_id: (form.getFieldValue('property_id') as number | null) ?? property_id,
    });
  }

  return (
    <AutoComplete
      {...control}
      value={value ?? undefined}
      options={options}
      popupMatchSelectWidth={420}
      onChange={change}
    />
  );
}

export function RequestorFields({
  contractId,
  timeZone,
}: {
  contractId: number | undefined;
  timeZone: string;
}): ReactElement {
  const inContract = contractId ? { contract_id: contractId } : null;
  const { data: fields } = useApi(caseLookups.fields, inContract);
  return (
    <>
      <FieldRow>
        <Field name="requestor_name" label="Requestor">
          <RequestorName contractId={contractId} />
        </Field>
        <Field name="requestor_phone" label="Phone" />
        <Field name="requestor_email" label="Email" />
        <Field name="avenue_of_feedback" label="Received by" required>
          <ChoiceInput choices={feedbackAvenues} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="requestor_type_id" label="Requestor type">
          <Picker
            lookup={requestorTypesApi.search}
            params={inContract}
            allowClear
            empty="This contract has none"
          />
        </Field>
        <Field name="requestor_company_id" label="Company">
          <Picker
            lookup={requestorCompaniesApi.search}
            params={inContract}
            allowClear
            empty="This contract has none"
          />
        </Field>
        <Field name="reported_at" label="Reported" hint="Now, if left empty.">
          <MomentInput timeZone={timeZone} />
        </Field>
      </FieldRow>
      <CustomFieldInputs fields={fields?.items ?? []} />
    </>
  );
}
