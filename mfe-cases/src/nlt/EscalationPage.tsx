import {
  type EscalationMapping,
  escalationMappingsApi,
  mailingListsApi,
  nltContractsApi,
  requestorCompaniesApi,
  requestorTypesApi,
} from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf, type ListColumn, Picker, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractField, useFormContract } from '../set-up/ContractField';
import { NltPage } from './NltPage';

const Field = fieldsOf(escalationMappingsApi.create);

const ANY = { placeholder: 'Any', allowClear: true };
const DEPENDENT = [
  ...['service_category_id', 'centre_office', 'requestor_type_id', 'requestor_company_id'],
  ...['to_team_id', 'cc_team_id', 'notification_template_id'],
];

type Criterion = 'service_category_name' | 'centre_office' | 'requestor_type' | 'requestor_company';

const criterion = (key: Criterion, width: number): ListColumn<EscalationMapping> => ({
  key,
  width,
  render: (row) => row[key] ?? <span className="soft">Any</span>,
});

const columns: ListColumn<EscalationMapping>[] = [
  criterion('service_category_name', 130),
  criterion('centre_office', 134),
  criterion('requestor_type', 146),
  criterion('requestor_company', 176),
  { key: 'to_team_name', width: 160, grow: true },
  { key: 'cc_team_name', width: 150, grow: true },
  { key: 'notification_template_name', width: 130, grow: true },
];

function MappingFields(): ReactElement {
  const contract = useFormContract();
  const { data: offices } = useApi(escalationMappingsApi.offices, contract);
  return (
    <>
      <FieldRow>
        <Field name="service_category_id" label="Category">
          <Picker {...ANY} lookup={contractLookups.serviceCategories} params={contract} />
        </Field>
        <Field name="centre_office" label="Centre office">
          <ChoiceInput {...ANY} choices={offices?.names ?? []} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="requestor_type_id" label="Requestor type">
          <Picker {...ANY} lookup={requestorTypesApi.search} params={contract} />
        </Field>
        <Field name="requestor_company_id" label="Requestor company">
          <Picker {...ANY} lookup={requestorCompaniesApi.search} params={contract} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="to_team_id" label="To team" required>
          <Picker lookup={mailingListsApi.search} params={contract} empty="Add a mailing list first" />
        </Field>
        <Field name="cc_team_id" label="Cc team">
          <Picker lookup={mailingListsApi.search} params={contract} placeholder="None" allowClear />
        </Field>
      </FieldRow>
      <Field
        name="notification_template_id"
        label="Template"
        hint="The wording that the escalation's mail starts with."
      >
        <Picker
          lookup={escalationMappingsApi.templates}
          params={contract}
          placeholder="The usual one"
          allowClear
        />
      </Field>
    </>
  );
}

export default function EscalationPage(): ReactElement {
  return (
    <NltPage
      title="NLT set-up"
      subtitle="Which team gets an escalated case. Of the mappings that fit, the one that names most about the case decides."
    >
      <ResourceList
        name="nlt-escalation"
        resource={escalationMappingsApi}
        columns={columns}
        newLabel="New mapping"
        dialogWidth={640}
        empty="Start with one that names only a team. It takes every case that no other mapping fits."
        fields={(row) => (
          <>
            {!row && (
              <ContractField
                lookup={nltContractsApi.search}
                permission="nlt_escalation:create"
                resets={DEPENDENT}
              />
            )}
            <MappingFields />
          </>
        )}
      />
    </NltPage>
  );
}
