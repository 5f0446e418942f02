import { type AccountName, accountNamesApi, masterAccountsApi } from '@precinct/shared-api/ledger';
import { fieldsOf, type ListColumn, Page, Picker, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ruleTabs } from './rule-tabs';

const columns: ListColumn<AccountName>[] = [
  { key: 'name', width: 240, grow: true },
  { key: 'master_name', width: 240, grow: true },
  { key: 'follows_line', width: 170 },
];
const Field = fieldsOf(accountNamesApi.create);

export default function AccountNamesPage(): ReactElement {
  return (
    <Page title="GL account names" subtitle="What a posting rule debits or credits." tabs={ruleTabs}>
      <ResourceList
        name="gl-account-names"
        resource={accountNamesApi}
        columns={columns}
        fields={() => (
          <>
            <Field name="name" label="Name" required />
            <Field name="master_gl_account_id" label="Master GL account" required>
              <Picker lookup={masterAccountsApi.search} params={{}} />
            </Field>
            <Field
              name="follows_line"
              label="Line's account first"
              checkbox
              hint="A line goes to the account of its FM code or category, and only without one to the master account."
            />
          </>
        )}
      />
    </Page>
  );
}
