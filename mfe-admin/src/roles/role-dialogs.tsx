import { type Role, rolesApi } from '@precinct/shared-api/admin';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useSection } from '../accounts/use-section';

const Field = fieldsOf(rolesApi.create);

function RoleFields(): ReactElement {
  return (
    <>
      <Field name="name" label="Role name" required />
      <Field name="description" label="Description">
        <Input.TextArea rows={2} />
      </Field>
    </>
  );
}

function useOpenRole(): (role: { id: number }) => void {
  const { section } = useSection();
  const navigate = useNavigate();
  return ({ id }) => void navigate(`${section}/roles/${id}`);
}

export function NewRoleDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <FormDialog
      title="New role"
      endpoint={rolesApi.create}
      success={messages.added}
      onSaved={useOpenRole()}
      onClose={onClose}
    >
      <RoleFields />
    </FormDialog>
  );
}

interface RoleDialogProps {
  role: Role;
  onClose: () => void;
}

export function RenameRoleDialog({
  role: { id, version, name, description },
  ...dialog
}: RoleDialogProps & { onSaved?: (role: Role) => void }): ReactElement {
  return (
    <FormDialog
      {...dialog}
      title="Rename role"
      endpoint={rolesApi.update}
      initial={{ id, version, name, description }}
      success={messages.updated}
    >
      <RoleFields />
    </FormDialog>
  );
}

export function CloneRoleDialog({ role, onClose }: RoleDialogProps): ReactElement {
  return (
    <FormDialog
      title={`Clone ${role.name}`}
      endpoint={rolesApi.clone}
      initial={{ id: role.id, name: `${role.name} (copy)` }}
      submitLabel="Clone"
      success={messages.cloned}
      onSaved={useOpenRole()}
      onClose={onClose}
    >
      <Field
        name="name"
        label="Role name"
        required
        hint="It starts with the same permissions, and nobody holds it."
      />
    </FormDialog>
  );
}
