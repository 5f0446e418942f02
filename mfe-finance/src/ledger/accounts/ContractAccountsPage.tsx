import { type ContractAccount, contractAccountsApi } from '@precinct/shared-api/ledger';
import { type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { accountTabs } from './account-tabs';
import { MappingFields } from './MappingFields';

const columns: ListColumn<ContractAccount>[] = [
  { key: 'name', width: 220, grow: true },
  { key: 'kind', width: 140 },
  { key: 'gl_code', width: 100 },
  { key: 'account_name', width: 220, grow: true },
  { key: 'contract_name', width: 200, grow: true },
];

export default function ContractAccountsPage(): ReactElement {
  return (
    <Page
      title="Contract GL accounts"
      subtitle="A cost goes to its FM code's account. Without one it goes to its category's, and failing that to the posting rule's."
      tabs={accountTabs}
    >
      <ResourceList
        name="contract-gl-account"
        resource={contractAccountsApi}
        columns={columns}
        newLabel="New mapping"
        empty="Add the starter accounts from the chart of account, or map each master account here."
        fields={(row) => <MappingFields kind={row?.kind} />}
      />
    </Page>
  );
}
