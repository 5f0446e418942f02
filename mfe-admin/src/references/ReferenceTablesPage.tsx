import {
  referenceLists,
  referencesApi,
  referenceTables,
  type ReferenceValue,
} from '@precinct/shared-api/platform';
import { fieldsOf, type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router-dom';

const Field = fieldsOf(referencesApi.create);

const columns: ListColumn<ReferenceValue>[] = [
  { key: 'name', width: 300, grow: true },
  { key: 'active', width: 140 },
];

const fields = (): ReactElement => (
  <>
    <Field name="name" label="Value" required hint="Records that already have a value keep it as it was." />
    <Field name="active" label="Offer it in forms" checkbox />
  </>
);

export default function ReferenceTablesPage(): ReactElement {
  const named = useParams().list;
  const list = referenceLists.find((one) => one === named) ?? 'cancel_reason';
  const base = `/${useLocation().pathname.split('/')[1]}/reference-table`;
  const tabs = referenceLists.map((one) => ({
    label: referenceTables[one].title,
    to: one === 'cancel_reason' ? base : `${base}/${one}`,
  }));

  return (
    <Page title="Reference tables" subtitle="The values that forms offer, on every contract." tabs={tabs}>
      <p className="soft">Offered for: {referenceTables[list].feeds}.</p>
      <ResourceList
        key={list}
        name={`reference-table-${list}`}
        resource={referencesApi}
        params={{ list }}
        columns={columns}
        initial={{ list, active: true }}
        newLabel="New value"
        dialogWidth={440}
        fields={fields}
        empty="Add those that people type most."
      />
    </Page>
  );
}
