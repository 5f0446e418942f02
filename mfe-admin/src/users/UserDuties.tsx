import { ruleFor } from '@precinct/shared-api';
import { dutiesApi, dutyModules, type User, type UserDuty } from '@precinct/shared-api/admin';
import { useCan, useProfile } from '@precinct/shared-auth';
import { allowsRows, FieldRow, LinesTable, type ListColumn, ResourceList } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { narrowed } from '../accounts/narrowed';
import { locationColumn, WHOLE_CONTRACT } from '../duties/duty-columns';
import { ContractField, LocationField, RoleField } from '../duties/duty-fields';

const columns: ListColumn<UserDuty>[] = [
  { key: 'contract_name', width: 200, grow: true },
  { key: 'role_name', width: 170 },
  locationColumn,
];

export function UserDuties({ user }: { user: User }): ReactElement {
  const can = useCan();
  const isOwn = useProfile().id === user.id;
  const governed = { modules: [dutyModules[user.kind], 'user_duty'] } as const;
  const empty = user.is_super
    ? 'A super user may do everything without a duty.'
    : 'Without a duty, this user sees no records.';

  if (!allowsRows(can, ruleFor(governed, 'read'), {})) {
    return (
      <LinesTable
        lines={user.duties}
        empty={empty}
        columns={[
          { key: 'contract_name', label: 'Contract' },
          { key: 'role_name', label: 'Role' },
          {
            key: 'location_name',
            label: 'Limited to',
            render: (duty) => duty.location_name ?? WHOLE_CONTRACT,
          },
        ]}
      />
    );
  }

  const permission = can('user_duty:create')
    ? 'user_duty:create'
    : (`${dutyModules[user.kind]}:create` as const);
  return (
    <ResourceList
      embedded
      name="user-duties"
      resource={narrowed(dutiesApi, (write) => !isOwn && ruleFor(governed, write))}
      params={{ user_id: user.id }}
      initial={{ user_id: user.id }}
      columns={columns}
      empty={empty}
      newLabel="Give a duty"
      dialogWidth={620}
      fields={(duty) => (
        <>
          {duty ? (
            <Form.Item label="Contract">{duty.contract_name}</Form.Item>
          ) : (
            <ContractField permission={permission} clears={['role_id', 'property_id']} />
          )}
          <FieldRow>
            <RoleField kind={user.kind} />
            <LocationField />
          </FieldRow>
        </>
      )}
    />
  );
}
