import { type ContactSite, contactSitesApi } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, type ListColumn, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractField } from '../client-contracts/ContractField';
import { LocationField } from './LocationField';
import type { Place } from './place';

const ownColumns: ListColumn<ContactSite>[] = [
  { key: 'name', width: 150, grow: true },
  { key: 'designation', width: 150 },
  { key: 'phone', width: 120 },
  { key: 'email', width: 190, grow: true },
];
const columns: ListColumn<ContactSite>[] = [
  ...ownColumns,
  { key: 'property_name', width: 200, grow: true },
  { key: 'contract_name', width: 190 },
];

const Field = fieldsOf(contactSitesApi.create);

/** Without a place, it lists those of every contract. */
export function SiteContactList({ place }: { place?: Place }): ReactElement {
  return (
    <ResourceList
      name={place ? 'contacts-of-property' : 'contact-site'}
      embedded={place !== undefined}
      resource={contactSitesApi}
      params={place}
      columns={place ? ownColumns : columns}
      empty="Add whom a supplier should ask on arriving."
      newLabel="New contact"
      initial={place}
      fields={(row) => (
        <>
          {!place && !row && <ContractField permission="contact_site:create" resets={['property_id']} />}
          {!place && <LocationField hint="Orders there, or beneath it, show this contact." />}
          <FieldRow>
            <Field name="name" label="Name" required />
            <Field name="designation" label="Role" />
          </FieldRow>
          <FieldRow>
            <Field name="phone" label="Phone" />
            <Field name="email" label="Email" />
          </FieldRow>
          <Field name="remarks" label="Remarks" />
        </>
      )}
    />
  );
}
