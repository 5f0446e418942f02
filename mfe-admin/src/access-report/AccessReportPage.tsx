import { accessReportApi, type UserAccess } from '@precinct/shared-api/admin';
import { useCan, useSession } from '@precinct/shared-auth';
import { Facts, type ListColumn, ListScreen, Page, useAddressValues } from '@precinct/shared-ui';
import { Button, Modal } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useSection } from '../accounts/use-section';
import { actionNames } from '../roles/matrix-flags';

function GrantedBy({ grant: { role_id, role_name } }: { grant: UserAccess }): ReactNode {
  const { section } = useSection();
  return useCan()('roles:read') && role_id ? (
    <Link to={`${section}/roles/${role_id}`}>{role_name}</Link>
  ) : (
    role_name
  );
}

function GrantDialog({ grant, onClose }: { grant: UserAccess; onClose: () => void }): ReactElement {
  const actions = Object.entries(actionNames).filter(
    ([action]) => grant[`may_${action as keyof typeof actionNames}`],
  );
  return (
    <Modal open title={`${grant.user_name}: ${grant.module}`} width={680} footer={null} onCancel={onClose}>
      <Facts
        wide={['May', 'Allowances']}
        items={{
          Email: grant.email,
          Company: grant.organization,
          'Can sign in': grant.active ? 'Yes' : 'No',
          'Granted by': <GrantedBy grant={grant} />,
          Contract: grant.contract_name,
          'Limited to': grant.location_name ?? false,
          May: actions.map(([, verb]) => verb).join(', '),
          Allowances: grant.allowances,
        }}
      />
    </Modal>
  );
}

const columns: ListColumn<UserAccess>[] = [
  { key: 'user_name', width: 125 },
  { key: 'contract_name', width: 125, grow: true },
  { key: 'location_name', width: 110 },
  { key: 'role_name', width: 125, render: (row) => <GrantedBy grant={row} /> },
  { key: 'module', width: 140, grow: true },
  { key: 'may_read', width: 76 },
  { key: 'may_create', width: 84 },
  { key: 'may_update', width: 86 },
  { key: 'may_delete', width: 84 },
  { key: 'allowances', width: 120, grow: true },
];

export default function AccessReportPage(): ReactElement {
  const [opened, setOpened] = useState<UserAccess>();
  const address = useAddressValues();
  const user_id = address.whole('user_id');
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  return (
    <Page
      title="User access report"
      subtitle={
        user_id
          ? 'What one user may do, and the duty that grants it.'
          : 'Who may do what, and the duty that grants it.'
      }
      actions={user_id && <Button onClick={() => address.set({ user_id: null })}>Show every user</Button>}
    >
      <ListScreen
        name="user-access-report"
        list={accessReportApi.list}
        export={accessReportApi.export}
        params={{ contract_id, user_id }}
        columns={columns}
        onOpen={setOpened}
        empty="A user has access only through a duty on a contract."
      />
      {opened && <GrantDialog grant={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
