import { type UserRow, usersApi } from '@precinct/shared-api/admin';
import { useApi } from '@precinct/shared-auth';
import { Facts, LinesTable, Loaded } from '@precinct/shared-ui';
import { Flex, Modal } from 'antd';
import type { ReactElement } from 'react';

export function UserDialog({ row, onClose }: { row: UserRow; onClose: () => void }): ReactElement {
  return (
    <Modal open title={row.name} width={680} footer={null} onCancel={onClose}>
      <Loaded query={useApi(usersApi.get, { id: row.id })}>
        {(user) => (
          <Flex vertical gap={16}>
            <Facts
              items={{
                Email: user.email,
                Phone: user.phone,
                Company: user.organization,
                Kind: user.kind_name,
                Department: user.department,
                Designation: user.designation,
              }}
            />
            <LinesTable
              lines={user.duties}
              empty={
                user.is_super
                  ? 'A super user, who may do everything without a duty.'
                  : 'No duties, so this user sees no records.'
              }
              columns={[
                { key: 'contract_name', label: 'Duty on' },
                { key: 'role_name', label: 'Role' },
                {
                  key: 'location_name',
                  label: 'Where',
                  render: (duty) => duty.location_name ?? 'The whole contract',
                },
              ]}
            />
          </Flex>
        )}
      </Loaded>
    </Modal>
  );
}
