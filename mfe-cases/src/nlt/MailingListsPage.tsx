import {
  addressBookApi,
  type MailingList,
  mailingListsApi,
  nltContractsApi,
} from '@precinct/shared-api/cases';
import { fieldsOf, type ListColumn, MultiPicker, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractField, useFormContract } from '../set-up/ContractField';
import { NltPage } from './NltPage';

const Field = fieldsOf(mailingListsApi.create);

const columns: ListColumn<MailingList>[] = [
  { key: 'name', width: 200 },
  { key: 'member_count', width: 110 },
  { key: 'member_names', width: 220, grow: true },
  { key: 'member_emails', width: 280, grow: true },
  { key: 'contract_name', width: 200 },
];

function TeamFields(): ReactElement {
  const contract = useFormContract();
  return (
    <>
      <Field name="name" label="Team" required />
      {contract && (
        <Field name="contact_ids" label="Members" required="Choose at least one contact">
          <MultiPicker
            lookup={addressBookApi.search}
            params={contract}
            empty="Add people to the address book first"
          />
        </Field>
      )}
    </>
  );
}

export default function MailingListsPage(): ReactElement {
  return (
    <NltPage title="Mailing lists" subtitle="The teams that cases are escalated to.">
      <ResourceList
        name="nlt-mailing-lists"
        resource={mailingListsApi}
        columns={columns}
        empty="Fill the address book, then group its people into teams."
        fields={(row) => (
          <>
            {!row && (
              <ContractField
                lookup={nltContractsApi.search}
                permission="nlt_escalation:create"
                resets={['contact_ids']}
              />
            )}
            <TeamFields />
          </>
        )}
      />
    </NltPage>
  );
}
