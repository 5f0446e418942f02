import { dutiesApi, type UserDuty, usersApi } from '@precinct/shared-api/admin';
import type { UserKind } from '@precinct/shared-api/session';
import { useCan } from '@precinct/shared-auth';
import { allowsRows, fieldsOf, type ListColumn, Picker, ResourceList } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { DutyFields } from './DutyFields';
import { governedFor } from './governed-for';
import { InviteAction } from './InviteAction';

const columns: ListColumn<UserDuty>[] = [
  { key: 'user_name', width: 160, grow: true },
  { key: 'role_name', width: 150 },
  {
    key: 'location_name',
    width: 160,
    grow: true,
    render: (row) => row.location_name ?? <span className="soft">The whole contract</span>,
  },
  { key: 'email', width: 190, grow: true },
  { key: 'phone', width: 120 },
  { key: 'teams', width: 150, grow: true },
  { key: 'active', width: 80 },
];

const Field = fieldsOf(dutiesApi.create);

interface DutyListProps {
  contract_id: number;
  kind: UserKind;
  /** The company that a new user joins. A supplier's list also shows only its staff. */
  companyId?: number;
  empty: string;
}

/** The duties that one kind of user has on a contract. */
export function DutyList({ contract_id, kind, companyId, empty }: DutyListProps): ReactElement {
  const can = useCan();
  const duties = governedFor(dutiesApi, kind);
  const people = { kind, organization_id: kind === 'supplier' ? companyId : undefined };
  const mayInvite = can('users:create', { contract_id }) && allowsRows(can, duties.create, { contract_id });
  return (
    <ResourceList
      name={`${kind}-duties`}
      resource={duties}
      params={{ contract_id, ...people }}
      columns={columns}
      empty={empty}
      newLabel="Give a duty"
      dialogWidth={620}
      initial={{ contract_id }}
      fields={(duty) => (
        <>
          {duty ? (
            <Form.Item label="User">
              {duty.user_name}, {duty.organization}
            </Form.Item>
          ) : (
            <Field name="user_id" label="User" required>
              <Picker
                lookup={usersApi.search}
                params={people}
                empty="Nobody yet. Invite a new user instead"
              />
            </Field>
          )}
          <DutyFields contract_id={contract_id} kind={kind} />
        </>
      )}
    >
      {mayInvite && <InviteAction contract_id={contract_id} kind={kind} companyId={companyId} />}
    </ResourceList>
  );
}
