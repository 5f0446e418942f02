import { type CreditorCode, creditorCodesApi, type VendorLinking } from '@precinct/shared-api/contracts';
import {
  DateInput,
  FieldRow,
  fieldsOf,
  formatDate,
  type ListColumn,
  ResourceList,
  Section,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<CreditorCode>[] = [
  { key: 'creditor_code', width: 180 },
  {
    key: 'effective_date',
    width: 160,
    render: ({ effective_date }) => (effective_date ? formatDate(effective_date) : 'From the start'),
  },
  { key: 'status', width: 130, grow: true },
];

const Field = fieldsOf(creditorCodesApi.create);

export function CreditorCodes({ link: { id, contract_id } }: { link: VendorLinking }): ReactElement {
  return (
    <Section
      title="Creditor codes"
      hint="The supplier's account in the client's books. An invoice takes the code in force on its date."
    >
      <ResourceList
        embedded
        name="creditor-codes"
        resource={creditorCodesApi}
        params={{ contract_id, vendor_linking_id: id }}
        columns={columns}
        empty="Add one here, or generate them under Vendor linking."
        initial={{ vendor_linking_id: id }}
        fields={() => (
          <FieldRow>
            <Field name="creditor_code" label="Creditor code" required />
            <Field name="effective_date" label="Effective from" hint="Left blank, it holds from the start.">
              <DateInput />
            </Field>
          </FieldRow>
        )}
      />
    </Section>
  );
}
