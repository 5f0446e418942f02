import { type UserRow, usersApi } from '@precinct/shared-api/admin';
import { type UserKind, userKinds } from '@precinct/shared-api/session';
import { useCan } from '@precinct/shared-auth';
import { BulkAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCanForInstallation } from '../accounts/use-can-for-installation';
import { useSection } from '../accounts/use-section';
import { ImportUsersButton } from './ImportUsersButton';
import { userAddress } from './user-address';

const columns: ListColumn<UserRow>[] = [
  { key: 'name', width: 140, grow: true },
  { key: 'email', width: 185, grow: true },
  { key: 'organization', width: 205, grow: true },
  { key: 'role_names', width: 150, grow: true },
  { key: 'status', width: 112 },
  { key: 'microsoft2fa_enable', width: 84 },
  { key: 'last_sign_in_at', width: 150 },
];

const KIND_TABS: Record<UserKind, string> = {
  'fm-officer': 'FM officers',
  client: 'Client staff',
  supplier: 'Supplier staff',
  tenant: 'Tenants',
};

export default function UserListPage(): ReactElement {
  const { section, parts } = useSection();
  const navigate = useNavigate();
  const mayInvite = useCan()('users:create');
  const seesAll = useCanForInstallation()('users:allow_show_all_users');
  const page = `${section}/users`;
  const kind = userKinds.find((one) => one === parts[1]);
  const tabs = [
    { label: 'My users', to: page },
    ...Object.entries(KIND_TABS).map(([one, label]) => ({ label, to: `${page}/${one}` })),
    ...(seesAll ? [{ label: 'All users', to: `${page}/all` }] : []),
  ];
  return (
    <Page title="Users" tabs={tabs}>
      <ListScreen
        key={parts[1]}
        name="user-listing"
        list={usersApi.list}
        export={usersApi.export}
        params={{ kind, all: (seesAll && parts[1] === 'all') || undefined }}
        columns={columns}
        link={(user) => userAddress(section, user)}
        empty="Users with a duty on your contracts are listed here."
      >
        <NewAction
          endpoint={usersApi.create}
          label="Invite a user"
          onClick={() => void navigate(`${page}/${kind ?? 'fm-officer'}/add`)}
        />
        {mayInvite && <ImportUsersButton />}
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
    </Page>
  );
}
