import { addressBookApi, type NltContact, nltContractsApi } from '@precinct/shared-api/cases';
import { FieldRow, fieldsOf, type ListColumn, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractField } from '../set-up/ContractField';
import { NltPage } from './NltPage';

const Field = fieldsOf(addressBookApi.create);

const columns: ListColumn<NltContact>[] = [
  { key: 'display_name', width: 180, grow: true },
  { key: 'email', width: 240, grow: true },
  { key: 'primary_phone', width: 140 },
  { key: 'mailing_lists', width: 240, grow: true },
  { key: 'contract_name', width: 200 },
];

export default function AddressBookPage(): ReactElement {
  return (
    <NltPage title="Address book" subtitle="The people that mailing lists are made of.">
      <ResourceList
        name="nlt-address-book"
        resource={addressBookApi}
        columns={columns}
        empty="Add the people that cases are escalated to."
        fields={(row) => (
          <>
            {!row && <ContractField lookup={nltContractsApi.search} permission="nlt_escalation:create" />}
            <Field name="display_name" label="Name" required />
            <FieldRow>
              <Field name="email" label="Email" required />
              <Field name="primary_phone" label="Phone" hint="For an escalation by SMS." />
            </FieldRow>
          </>
        )}
      />
    </NltPage>
  );
}
