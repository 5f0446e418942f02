import { type TransactionType, transactionTypesApi } from '@precinct/shared-api/ledger';
import { fieldsOf, type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ruleTabs } from './rule-tabs';

const columns: ListColumn<TransactionType>[] = [{ key: 'name', width: 200, grow: true }];
const Field = fieldsOf(transactionTypesApi.create);

export default function TransactionTypesPage(): ReactElement {
  return (
    <Page
      title="GL transaction types"
      subtitle="The source codes that journals carry into the accounting export."
      tabs={ruleTabs}
    >
      <ResourceList
        name="gl-transaction-types"
        resource={transactionTypesApi}
        columns={columns}
        fields={() => <Field name="name" label="Transaction code" required hint="At most 10 characters." />}
      />
    </Page>
  );
}
