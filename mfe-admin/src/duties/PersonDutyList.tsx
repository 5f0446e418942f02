import { type CombinedDuty, dutiesApi } from '@precinct/shared-api/admin';
import { useCan, useProfile } from '@precinct/shared-auth';
import { Facts, FormDialog, type ListColumn, ListScreen } from '@precinct/shared-ui';
import { Flex, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { ConfirmButton } from '../accounts/ConfirmButton';
import { AssignAction } from './AssignAction';
import { LocationsField } from './duty-fields';

const columns: ListColumn<CombinedDuty>[] = [
  { key: 'user_name', width: 160 },
  { key: 'organization', width: 210 },
  { key: 'contract_name', width: 200 },
  { key: 'role_name', width: 160 },
  { key: 'places', width: 260, grow: true },
];

function LocationsDialog({ duty, onClose }: { duty: CombinedDuty; onClose: () => void }): ReactElement {
  const can = useCan();
  const { contract_id, role_id, user_id, property_ids, user_name, role_name, contract_name } = duty;
  const holding = { contract_id, role_id, user_id };
  const place = { contract_id, anywhere: true };
  const isOwn = useProfile().id === user_id && !can('super-user');
  const mayWithdraw = !isOwn && can('user_duty:delete', place);
  const facts = { Contract: contract_name, Role: role_name };
  const withdraw = mayWithdraw && (
    <ConfirmButton
      label="Withdraw"
      icon="delete"
      danger
      question={`Withdraw this role from ${user_name}?`}
      endpoint={dutiesApi.withdraw}
      input={holding}
      success="Duties withdrawn successfully"
      onDone={onClose}
    >
      They stop being {role_name} at every location of {contract_name}, from their next click.
    </ConfirmButton>
  );

  // Changing the locations both gives and takes duties.
  if (!mayWithdraw || !can('user_duty:create', place)) {
    return (
      <Modal open title={user_name} footer={withdraw || null} onCancel={onClose}>
        <Facts wide={['Where']} items={{ ...facts, Where: duty.places }} />
      </Modal>
    );
  }
  return (
    <FormDialog
      title={user_name}
      endpoint={dutiesApi.assign}
      initial={{ ...holding, property_ids }}
      buttons={withdraw}
      success="Duties assigned successfully"
      onClose={onClose}
    >
      <Flex vertical gap={16}>
        <Facts items={facts} />
        <LocationsField />
      </Flex>
    </FormDialog>
  );
}

/** A row for each person, contract and role, with all its locations. */
export function PersonDutyList(): ReactElement {
  const [opened, setOpened] = useState<CombinedDuty>();
  return (
    <>
      <ListScreen
        name="user-duty-by-person"
        list={dutiesApi.combined}
        columns={columns}
        onOpen={setOpened}
        empty="A duty gives a user a role on a contract, or on part of it."
      >
        <AssignAction />
      </ListScreen>
      {opened && <LocationsDialog duty={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
