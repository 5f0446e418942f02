import { superUsersApi, type UserRow, usersApi } from '@precinct/shared-api/admin';
import {
  BulkAction,
  DialogButton,
  fieldsOf,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
  Page,
  Picker,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useSection } from '../accounts/use-section';
import { userAddress } from './user-address';

const columns: ListColumn<UserRow>[] = [
  { key: 'name', width: 160, grow: true },
  { key: 'email', width: 200, grow: true },
  { key: 'organization', width: 205, grow: true },
  { key: 'status', width: 112 },
  { key: 'microsoft2fa_enable', width: 84 },
  { key: 'last_sign_in_at', width: 150 },
];

const Field = fieldsOf(superUsersApi.add);

export default function SuperUsersPage(): ReactElement {
  const { section } = useSection();
  return (
    <Page
      title="Super users"
      subtitle="They may do everything, on every contract, without a duty. Keep them few."
    >
      <ListScreen
        name="super-users"
        list={superUsersApi.list}
        columns={columns}
        link={(user) => userAddress(section, user)}
      >
        <DialogButton label="Add a super user" icon="add" primary>
          {(close) => (
            <FormDialog
              title="Add a super user"
              endpoint={superUsersApi.add}
              submitLabel="Add"
              success={messages.added}
              onClose={close}
            >
              <Field name="user_id" label="Member of staff" required>
                <Picker lookup={usersApi.search} params={{ own_staff: true }} />
              </Field>
            </FormDialog>
          )}
        </DialogButton>
        <BulkAction
          endpoint={superUsersApi.remove}
          label="Remove"
          icon="close"
          danger
          confirm="Make them ordinary users? They keep only what their duties allow."
          success="Successfully removed"
        />
      </ListScreen>
    </Page>
  );
}
