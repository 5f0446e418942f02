import { type UserRow, usersApi } from '@precinct/shared-api/admin';
import { BulkAction, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { UserDialog } from './UserDialog';

const columns: ListColumn<UserRow>[] = [
  { key: 'name', width: 140, grow: true },
  { key: 'email', width: 185, grow: true },
  { key: 'organization', width: 205, grow: true },
  { key: 'role_names', width: 150, grow: true },
  { key: 'status', width: 112 },
  { key: 'microsoft2fa_enable', width: 84 },
  { key: 'last_sign_in_at', width: 150 },
];

export default function UserListPage(): ReactElement {
  const [opened, setOpened] = useState<UserRow>();
  return (
    <Page title="Users">
      <ListScreen
        name="user-listing"
        list={usersApi.list}
        export={usersApi.export}
        columns={columns}
        onOpen={setOpened}
      >
        <BulkAction
          endpoint={usersApi.deactivate}
          label="Deactivate"
          icon="lock"
          danger
          confirm="Deactivate these users? They are signed out at once."
          success="Successfully deactivated"
        />
        <BulkAction
          endpoint={usersApi.restore}
          label="Restore"
          icon="restore"
          confirm="Let these users sign in again?"
          success="Successfully restored"
        />
      </ListScreen>
      {opened && <UserDialog row={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
