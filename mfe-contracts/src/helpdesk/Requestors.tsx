import {
  requestorCompaniesApi,
  type RequestorCompany,
  type RequestorType,
  requestorTypesApi,
} from '@precinct/shared-api/cases';
import { FieldRow, fieldsOf, type ListColumn, Picker, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CopyAction } from '../CopyAction';
import type { PartProps } from './PartsPage';

const TypeField = fieldsOf(requestorTypesApi.create);
const CompanyField = fieldsOf(requestorCompaniesApi.create);

const typeColumns: ListColumn<RequestorType>[] = [
  { key: 'name', width: 260 },
  { key: 'description', width: 360, grow: true },
  { key: 'active', width: 110 },
];

const companyColumns: ListColumn<RequestorCompany>[] = [
  { key: 'name', width: 260 },
  { key: 'requestor_type', width: 220, grow: true },
  { key: 'email_domain', width: 220, grow: true },
];

export function Requestors({ contract_id }: PartProps): ReactElement {
  const params = { contract_id };
  return (
    <>
      <Section title="Requestor types" hint="The kinds of people who report cases here.">
        <ResourceList
          embedded
          name="contract-requestor-types"
          resource={requestorTypesApi}
          params={params}
          columns={typeColumns}
          empty="Copy the master ones, or add this contract's own."
          initial={{ contract_id, active: true }}
          fields={() => (
            <>
              <TypeField name="name" label="Name" required />
              <TypeField name="description" label="Description" />
              <TypeField name="active" label="Active" checkbox />
            </>
          )}
        >
          <CopyAction
            endpoint={requestorTypesApi.clone}
            initial={params}
            label="Copy from the masters"
            submitLabel="Copy"
            icon="copy"
            noun={requestorTypesApi.list.noun}
          >
            <p>This adds each active master type that the contract does not have yet.</p>
          </CopyAction>
        </ResourceList>
      </Section>
      <Section
        title="Requestor companies"
        hint="A requestor whose address is at a company's domain gets that company, and its type."
      >
        <ResourceList
          embedded
          name="requestor-companies"
          resource={requestorCompaniesApi}
          params={params}
          columns={companyColumns}
          empty="Add the companies whose staff report cases."
          initial={params}
          fields={() => (
            <>
              <CompanyField name="name" label="Company" required />
              <FieldRow>
                <CompanyField name="requestor_type_id" label="Requestor type">
                  <Picker lookup={requestorTypesApi.search} params={params} allowClear />
                </CompanyField>
                <CompanyField name="email_domain" label="Email domain" hint="Such as example.com" />
              </FieldRow>
            </>
          )}
        />
      </Section>
    </>
  );
}
