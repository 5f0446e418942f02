import { type RequestorType, requestorTypesApi } from '@precinct/shared-api/cases';
import { MASTERS } from '@precinct/shared-api/contracts';
import { fieldsOf, type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(requestorTypesApi.create);

const columns: ListColumn<RequestorType>[] = [
  { key: 'name', width: 260 },
  { key: 'description', width: 360, grow: true },
  { key: 'active', width: 110 },
];

export default function MasterRequestorTypesPage(): ReactElement {
  return (
    <Page
      title="Requestor types"
      subtitle="The kinds of people who report cases. A contract copies these in its case settings."
    >
      <ResourceList
        name="master-requestor-types"
        resource={requestorTypesApi}
        params={MASTERS}
        columns={columns}
        empty="Add one, such as Resident or Shop tenant."
        initial={{ active: true }}
        fields={() => (
          <>
            <Field name="name" label="Name" required />
            <Field name="description" label="Description" />
            <Field name="active" label="Active" checkbox hint="Only the active ones are copied." />
          </>
        )}
      />
    </Page>
  );
}
