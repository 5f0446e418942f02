import { dutiesApi, type UserDuty } from '@precinct/shared-api/admin';
import { useCan } from '@precinct/shared-auth';
import { type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useSection } from '../accounts/use-section';
import { locationColumn } from '../duties/duty-columns';
import { userAddress } from '../users/user-address';

const columns: ListColumn<UserDuty>[] = [
  { key: 'user_name', width: 170 },
  { key: 'organization', width: 200, grow: true },
  { key: 'contract_name', width: 200, grow: true },
  locationColumn,
  { key: 'active', width: 90 },
];

export function RoleHolders({ roleId }: { roleId: number }): ReactElement {
  const { section } = useSection();
  const seesUsers = useCan()('users:read');
  return (
    <ListScreen
      name="role-holders"
      list={dutiesApi.list}
      export={dutiesApi.export}
      params={{ role_id: roleId }}
      columns={columns}
      link={seesUsers ? ({ kind, user_id }) => userAddress(section, { kind, id: user_id }) : undefined}
      empty="Nobody holds this role on your contracts. Give it to a user as a duty."
    />
  );
}
