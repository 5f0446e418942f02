import type { AccessRule } from '@precinct/shared-api';
import { type Role, rolesApi } from '@precinct/shared-api/admin';
import {
  DeleteAction,
  type IconName,
  type ListColumn,
  ListScreen,
  NewAction,
  Page,
  SelectionAction,
  useListContext,
} from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { useCanForInstallation } from '../accounts/use-can-for-installation';
import { useSection } from '../accounts/use-section';
import { CloneRoleDialog, NewRoleDialog, RenameRoleDialog } from './role-dialogs';

const columns: ListColumn<Role>[] = [
  { key: 'name', width: 220 },
  { key: 'description', width: 360, grow: true },
  { key: 'user_count', width: 100 },
  { key: 'permission_count', width: 130 },
];

interface OneRoleActionProps {
  endpoint: AccessRule;
  label: string;
  icon: IconName;
  dialog: (props: { role: Role; onClose: () => void }) => ReactElement;
}

function OneRoleAction({ dialog: Dialog, ...action }: OneRoleActionProps): ReactElement {
  const { rows, selection, selectedCount } = useListContext();
  const chosen =
    selectedCount === 1 && rows.find(({ id }) => selection.ids.has(id) === (selection.mode === 'only'));
  return (
    <SelectionAction {...action}>
      {({ close }) =>
        chosen ? (
          <Dialog role={chosen as Role} onClose={close} />
        ) : (
          <Modal open title={action.label} footer={null} onCancel={close}>
            Select just one role.
          </Modal>
        )
      }
    </SelectionAction>
  );
}

export default function RoleListPage(): ReactElement {
  const { section } = useSection();
  const can = useCanForInstallation();
  const [isAdding, setAdding] = useState(false);
  return (
    <Page title="Roles" subtitle="A role is a set of permissions. A duty gives it to a user on a contract.">
      <ListScreen
        name="roles"
        list={rolesApi.list}
        export={rolesApi.export}
        columns={columns}
        link={({ id }) => `${section}/roles/${id}`}
      >
        {can('roles:create') && (
          <NewAction endpoint={rolesApi.create} label="New role" onClick={() => setAdding(true)} />
        )}
        {can('roles:update') && (
          <OneRoleAction endpoint={rolesApi.update} label="Rename" icon="edit" dialog={RenameRoleDialog} />
        )}
        {can('roles:create') && (
          <OneRoleAction endpoint={rolesApi.clone} label="Clone" icon="copy" dialog={CloneRoleDialog} />
        )}
        {can('roles:delete') && <DeleteAction endpoint={rolesApi.delete} />}
      </ListScreen>
      {isAdding && <NewRoleDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
