import { type Brand, brandsApi } from '@precinct/shared-api/contracts';
import { fieldsOf, type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<Brand>[] = [
  { key: 'name', width: 300, grow: true },
  { key: 'type_count', width: 160 },
];

const Field = fieldsOf(brandsApi.create);

export default function BrandsPage(): ReactElement {
  return (
    <Page title="Brands">
      <ResourceList
        name="master-brands"
        resource={brandsApi}
        columns={columns}
        dialogWidth={440}
        empty="Add one here, or to a type in an equipment structure."
        fields={() => <Field name="name" label="Brand" required />}
      />
    </Page>
  );
}
