import { type FaultType, faultTypesApi, MASTERS, type ServiceCategory } from '@precinct/shared-api/contracts';
import { fieldsOf, type ListColumn, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<FaultType>[] = [
  { key: 'name', width: 280, grow: true },
  { key: 'active', width: 90 },
];

const Field = fieldsOf(faultTypesApi.create);

export function FaultTypes({ category: { id, contract_id } }: { category: ServiceCategory }): ReactElement {
  return (
    <Section title="Fault types" hint="A case in this category, or in one beneath it, can name one of these.">
      <ResourceList
        embedded
        name="fault-types"
        resource={faultTypesApi}
        params={{ ...(contract_id ? { contract_id } : MASTERS), service_category_id: id }}
        columns={columns}
        empty="Add the faults that are often reported, such as a leak."
        dialogWidth={440}
        initial={{ service_category_id: id, active: true }}
        fields={() => (
          <>
            <Field name="name" label="Fault type" required />
            <Field name="active" label="Active" checkbox />
          </>
        )}
      />
    </Section>
  );
}
