import { type MasterAccount, masterAccountsApi, masterAccountTypes } from '@precinct/shared-api/ledger';
import { ChoiceInput, fieldsOf, type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { accountTabs } from './account-tabs';

const columns: ListColumn<MasterAccount>[] = [
  { key: 'name', width: 240 },
  { key: 'account_type', width: 130 },
  { key: 'purpose', width: 150 },
  { key: 'description', width: 300, grow: true },
];

const Field = fieldsOf(masterAccountsApi.create);

export default function MasterAccountsPage(): ReactElement {
  return (
    <Page
      title="Master GL accounts"
      subtitle="The accounts that posting rules speak of. Each contract maps them to its company's chart."
      tabs={accountTabs}
    >
      <ResourceList
        name="master-gl-account"
        resource={masterAccountsApi}
        columns={columns}
        initial={{ account_type: 'Expense' }}
        fields={() => (
          <>
            <Field name="name" label="Name" required />
            <Field name="account_type" label="Account type" required>
              <ChoiceInput choices={masterAccountTypes} />
            </Field>
            <Field name="description" label="Description" />
          </>
        )}
      />
    </Page>
  );
}
