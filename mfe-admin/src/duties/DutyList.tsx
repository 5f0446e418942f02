import { dutiesApi, type UserDuty } from '@precinct/shared-api/admin';
import { useCan } from '@precinct/shared-auth';
import {
  allowsRows,
  DeleteAction,
  FieldRow,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { narrowed } from '../accounts/narrowed';
import { AssignAction } from './AssignAction';
import { locationColumn } from './duty-columns';
import { LocationField, RoleField } from './duty-fields';

const columns: ListColumn<UserDuty>[] = [
  { key: 'user_name', width: 150 },
  { key: 'organization', width: 205, grow: true },
  { key: 'contract_name', width: 170, grow: true },
  { key: 'role_name', width: 140 },
  locationColumn,
  { key: 'teams', width: 130 },
  { key: 'active', width: 84 },
];

const duties = narrowed(dutiesApi, (write) => ({ access: `user_duty:${write}` }));

function DutyDialog({ duty, onClose }: { duty: UserDuty; onClose: () => void }): ReactElement {
  const mayUpdate = allowsRows(useCan(), duties.update, duty);
  return (
    <FormDialog
      title={`${duty.user_name} on ${duty.contract_name}`}
      width={620}
      endpoint={duties.update}
      initial={duty}
      readOnly={!mayUpdate}
      success={messages.updated}
      onClose={onClose}
    >
      <FieldRow>
        <RoleField kind={duty.kind} />
        <LocationField />
      </FieldRow>
    </FormDialog>
  );
}

export function DutyList(): ReactElement {
  const [opened, setOpened] = useState<UserDuty>();
  return (
    <>
      <ListScreen
        name="user-duty"
        list={duties.list}
        export={duties.export}
        columns={columns}
        onOpen={setOpened}
        empty="A duty gives a user a role on a contract, or on part of it."
      >
        <AssignAction />
        <DeleteAction endpoint={duties.delete} />
      </ListScreen>
      {opened && <DutyDialog duty={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
