import { type AccountChange, accountChangesApi } from '@precinct/shared-api/bank';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { AccountChangeDialog } from './AccountChangeDialog';

const columns: ListColumn<AccountChange>[] = [
  { key: 'pay_to_name', width: 180, grow: true },
  { key: 'status', width: 106 },
  { key: 'old_account', width: 230, grow: true },
  { key: 'new_account', width: 230, grow: true },
  { key: 'requested_by_name', width: 130 },
  { key: 'requested_at', width: 150 },
];

export default function AccountChangesPage(): ReactElement {
  const [change, setChange] = useState<AccountChange>();
  return (
    <Page
      title="Bank account changes"
      subtitle="No transfer is made to a payee until a second person has decided on its new account."
    >
      <ListScreen
        name="bank-account-changes"
        list={accountChangesApi.list}
        columns={columns}
        onOpen={setChange}
        empty="A change appears here when someone enters a bank account for a supplier or another payee."
      />
      {change && <AccountChangeDialog change={change} onClose={() => setChange(undefined)} />}
    </Page>
  );
}
