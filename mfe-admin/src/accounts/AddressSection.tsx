import { type Address, addressesApi } from '@precinct/shared-api/admin';
import { FieldRow, fieldsOf, type ListColumn, ResourceList, Section } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { narrowed } from './narrowed';

const columns: ListColumn<Address>[] = [
  { key: 'address_line', width: 200, grow: true },
  { key: 'postal_code', width: 120 },
  { key: 'is_mailing', width: 95 },
  { key: 'is_billing', width: 95 },
];

const Field = fieldsOf(addressesApi.create);

interface AddressSectionProps {
  owner: { organization_id: number } | { user_id: number };
  canChange: boolean;
}

export function AddressSection({ owner, canChange }: AddressSectionProps): ReactElement {
  return (
    <Section title="Addresses">
      <ResourceList
        embedded
        name="addresses"
        resource={narrowed(addressesApi, () => canChange && { access: 'signed-in' })}
        params={owner}
        columns={columns}
        initial={owner}
        empty="Mail and bills go to the addresses marked for them."
        fields={(address) => (
          <>
            {address && !address.street_name && (
              <Field name="address_line" label="Address" hint="A street below takes its place.">
                <Input.TextArea rows={2} />
              </Field>
            )}
            <FieldRow>
              <Field name="street_no" label="Street no." />
              <Field name="street_name" label="Street" required={!address || address.street_name !== null} />
            </FieldRow>
            <FieldRow>
              <Field name="unit_no" label="Unit" />
              <Field name="building_name" label="Building" />
            </FieldRow>
            <FieldRow>
              <Field name="postal_code" label="Postal code" />
              <Field name="country" label="Country" />
            </FieldRow>
            <FieldRow>
              <Field name="is_mailing" label="Mailing address" checkbox />
              <Field name="is_billing" label="Billing address" checkbox />
            </FieldRow>
          </>
        )}
      />
    </Section>
  );
}
