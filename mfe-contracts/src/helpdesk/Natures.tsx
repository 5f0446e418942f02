import { type FeedbackNature, naturesApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  Picker,
  ResourceList,
  Section,
} from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import type { PartProps } from './PartsPage';

const Field = fieldsOf(naturesApi.create);
const INHERITED = { placeholder: 'As the one above it', allowClear: true };

const columns: ListColumn<FeedbackNature>[] = [
  { key: 'path', width: 320, grow: true },
  { key: 'service_category_name', width: 200, grow: true },
  { key: 'priority_name', width: 130 },
  { key: 'is_public', width: 170 },
  { key: 'is_outage', width: 100 },
  { key: 'active', width: 100 },
];

function NatureFields({ contract_id }: PartProps): ReactElement {
  const category = Form.useWatch<number | null>('service_category_id', Form.useFormInstance());
  const { data: priorities } = useApi(contractLookups.priorities, {
    contract_id,
    service_category_id: category ?? undefined,
  });
  return (
    <>
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="parent_id" label="Within">
          <Picker
            lookup={naturesApi.search}
            params={{ contract_id }}
            placeholder="The top level"
            allowClear
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="service_category_id" label="Category">
          <Picker {...INHERITED} lookup={contractLookups.serviceCategories} params={{ contract_id }} />
        </Field>
        <Field name="priority_name" label="Priority">
          <ChoiceInput {...INHERITED} choices={priorities?.names ?? []} />
        </Field>
      </FieldRow>
      <Field name="is_public" label="Offer it to tenants" checkbox />
      <Field
        name="is_outage"
        label="It is an outage"
        checkbox
        hint="Tenants' reports of it at one block join one case, and their page says that it is already known."
      />
      <Field
        name="active"
        label="Active"
        checkbox
        hint="An inactive one, with all beneath it, stays on old cases but cannot be chosen."
      />
    </>
  );
}

export function Natures({ contract_id }: PartProps): ReactElement {
  return (
    <Section
      title="Nature of feedback"
      hint="What a case is about, in the requestor's words. Choosing one gives the case its category and priority."
    >
      <ResourceList
        embedded
        name="feedback-natures"
        resource={naturesApi}
        params={{ contract_id }}
        columns={columns}
        empty="Add one such as Lighting, and then Light is out within it."
        initial={{ contract_id, is_public: true, active: true }}
        fields={() => <NatureFields contract_id={contract_id} />}
      />
    </Section>
  );
}
