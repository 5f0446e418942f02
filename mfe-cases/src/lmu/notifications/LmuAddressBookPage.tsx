import { contractLookups } from '@precinct/shared-api/contracts';
import { type LmuContact, lmuContactsApi } from '@precinct/shared-api/suppliers';
import { FieldRow, fieldsOf, type ListColumn, Page, Picker, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractField, useFormContract } from '../../set-up/ContractField';

const Field = fieldsOf(lmuContactsApi.create);

const columns: ListColumn<LmuContact>[] = [
  { key: 'name', width: 130, grow: true },
  { key: 'email', width: 190, grow: true },
  { key: 'property_name', width: 130 },
  { key: 'supplier_name', width: 140 },
  { key: 'hears_requests', width: 100 },
  { key: 'hears_defects', width: 92 },
  { key: 'hears_documents', width: 112 },
  { key: 'active', width: 84 },
];

function ContactFields({ isNew }: { isNew: boolean }): ReactElement {
  const inContract = useFormContract();
  return (
    <>
      {isNew && (
        <ContractField permission="lmu_address_book:create" resets={['property_id', 'supplier_id']} />
      )}
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="company" label="Company" />
      </FieldRow>
      <FieldRow>
        <Field name="email" label="Email" required />
        <Field name="phone" label="Phone" />
      </FieldRow>
      <FieldRow>
        <Field name="property_id" label="Only within">
          <Picker
            lookup={contractLookups.properties}
            params={inContract}
            placeholder="The whole contract"
            allowClear
          />
        </Field>
        <Field name="supplier_id" label="Only about" hint="Set this for a lift company's own people.">
          <Picker
            lookup={contractLookups.suppliers}
            params={inContract}
            placeholder="Every supplier"
            allowClear
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="hears_requests" label="Mail requests" checkbox />
        <Field name="hears_defects" label="Mail defects" checkbox />
        <Field name="hears_documents" label="Mail documents" checkbox />
      </FieldRow>
      <Field name="active" label="Active" checkbox />
    </>
  );
}

export default function LmuAddressBookPage(): ReactElement {
  return (
    <Page title="LMU address book" subtitle="People who are mailed about lift repairs. They need no account.">
      <ResourceList
        name="lmu-address-book"
        resource={lmuContactsApi}
        columns={columns}
        initial={{ hears_requests: true, active: true }}
        empty="Add the people who should hear of requests, defects or documents."
        fields={(row) => <ContactFields isNew={!row} />}
      />
    </Page>
  );
}
