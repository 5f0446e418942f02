import { casesApi } from '@precinct/shared-api/cases';
import { contractKinds, contractLookups, contractsApi } from '@precinct/shared-api/contracts';
import {
  ChoiceInput,
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  FileInput,
  Picker,
} from '@precinct/shared-ui';
import { Form } from 'antd';
import { type ReactElement, useState } from 'react';
import { Example, GuidePage } from './GuidePage';

const Field = fieldsOf(contractsApi.create);
const CaseField = fieldsOf(casesApi.create);

const FIELDS = `const Field = fieldsOf(contractsApi.create);

<FormDialog title="New contract" endpoint={contractsApi.create} onClose={close}>
  <FieldRow>
    <Field name="name" label="Name" required />
    <Field name="kind" label="Kind"><ChoiceInput choices={contractKinds} /></Field>
  </FieldRow>
  <FieldRow>
    <Field name="start_date" label="Starts"><DateInput /></Field>
    <Field name="contract_sum" label="Contract sum"><DecimalInput money /></Field>
  </FieldRow>
</FormDialog>

// FormDialog and ApiForm call the endpoint, put its errors beside the fields, and guard unsaved work.`;

const PICKERS = `<Picker lookup={contractLookups.contracts} params={{}} />
<Picker lookup={contractLookups.properties} params={contract_id ? { contract_id } : null} />

// A picker searches and pages on the server. Null params wait for another choice.`;

export default function FormsPage(): ReactElement {
  const [values, setValues] = useState({});
  const [place] = Form.useForm();
  const contract_id = Form.useWatch<number | undefined>('contract_id', place);
  const [files, setFiles] = useState<File[]>([]);
  return (
    <GuidePage>
      <Example title="Fields" code={FIELDS}>
        <Form name="fields" layout="vertical" onValuesChange={(_, all: object) => setValues(all)}>
          <FieldRow>
            <Field name="name" label="Name" required />
            <Field name="kind" label="Kind">
              <ChoiceInput choices={contractKinds} />
            </Field>
          </FieldRow>
          <FieldRow>
            <Field name="start_date" label="Starts">
              <DateInput />
            </Field>
            <Field name="contract_sum" label="Contract sum">
              <DecimalInput money />
            </Field>
          </FieldRow>
        </Form>
        <p className="soft">Nothing here is saved. The form would send:</p>
        <pre role="status">{JSON.stringify(values)}</pre>
      </Example>
      <Example title="Pickers" code={PICKERS}>
        <Form name="pickers" layout="vertical" form={place}>
          <FieldRow>
            <CaseField name="contract_id" label="Contract">
              <Picker
                lookup={contractLookups.contracts}
                params={{}}
                onPick={() => place.resetFields(['property_id'])}
              />
            </CaseField>
            <CaseField name="property_id" label="Location">
              <Picker lookup={contractLookups.properties} params={contract_id ? { contract_id } : null} />
            </CaseField>
          </FieldRow>
        </Form>
      </Example>
      <Example title="Files" code={'<FileInput multiple />\n\n// It refuses what an attachment may not be.'}>
        <FileInput multiple aria-label="Files" value={files} onChange={setFiles} />
      </Example>
    </GuidePage>
  );
}
