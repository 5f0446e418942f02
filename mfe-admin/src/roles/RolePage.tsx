import { dutiesApi, type Role, type RoleDetail, rolesApi } from '@precinct/shared-api/admin';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  allowsRows,
  ApiForm,
  DialogButton,
  Loaded,
  messages,
  Page,
  RecordPage,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert, Form, type FormInstance, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { useCanForInstallation } from '../accounts/use-can-for-installation';
import { useSection } from '../accounts/use-section';
import HistoryButton from '../audit/HistoryButton';
import { PermissionMatrix } from './PermissionMatrix';
import { RoleHolders } from './RoleHolders';
import { CloneRoleDialog, RenameRoleDialog } from './role-dialogs';

const savedValues = ({
  id,
  version,
  name,
  description,
}: Role): Pick<Role, 'id' | 'version' | 'name' | 'description'> => ({ id, version, name, description });

function Permissions({ role, form }: { role: RoleDetail; form: FormInstance }): ReactElement {
  const [search, setSearch] = useState('');
  const mayChangeRoles = useCan()('roles:update');
  return (
    <>
      {role.why_locked && mayChangeRoles && (
        <Alert role="status" type="info" showIcon title={`${role.why_locked}.`} />
      )}
      <Input
        className="matrix-search"
        allowClear
        aria-label="Find a permission"
        placeholder="Find a permission"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Loaded query={useApi(rolesApi.matrix, {})}>
        {(sections) => (
          <div className="matrix-form">
            <ApiForm
              form={form}
              endpoint={rolesApi.update}
              initial={{ ...savedValues(role), permissions: role.permissions }}
              readOnly={role.why_locked !== null}
              success={messages.updated}
              onSaved={(saved) => form.setFieldsValue(savedValues(saved))}
            >
              <Form.Item name="permissions" noStyle>
                <PermissionMatrix sections={sections} changeable={role.changeable} search={search} />
              </Form.Item>
            </ApiForm>
          </div>
        )}
      </Loaded>
    </>
  );
}

function RoleTabs({ role, showsHolders }: { role: RoleDetail; showsHolders: boolean }): ReactElement {
  const page = `${useSection().section}/roles/${role.id}`;
  const seesHolders = allowsRows(useCan(), dutiesApi.list, {});
  const mayClone = useCanForInstallation()('roles:create');
  const [form] = Form.useForm();
  const isOnHolders = seesHolders && showsHolders;
  return (
    <Page
      title={role.name}
      subtitle={role.description}
      tabs={
        seesHolders
          ? [
              { label: 'Permissions', to: page },
              { label: 'Who holds it', to: `${page}/holders` },
            ]
          : undefined
      }
      actions={
        <>
          {!role.why_locked && (
            <DialogButton label="Rename" icon="edit">
              {(close) => (
                <RenameRoleDialog
                  role={role}
                  onSaved={isOnHolders ? undefined : (saved) => form.setFieldsValue(savedValues(saved))}
                  onClose={close}
                />
              )}
            </DialogButton>
          )}
          {mayClone && (
            <DialogButton label="Clone" icon="copy">
              {(close) => <CloneRoleDialog role={role} onClose={close} />}
            </DialogButton>
          )}
          <HistoryButton table="roles" id={role.id} trails={['roles']} />
        </>
      }
    >
      {isOnHolders ? <RoleHolders roleId={role.id} /> : <Permissions role={role} form={form} />}
    </Page>
  );
}

export default function RolePage(): ReactElement {
  const showsHolders = useSection().parts[2] === 'holders';
  return (
    <RecordPage query={useApi(rolesApi.get, { id: useRecordId() })}>
      {(role) => <RoleTabs key={`${role.id} ${showsHolders}`} role={role} showsHolders={showsHolders} />}
    </RecordPage>
  );
}
