import type { AuditEntry } from '@precinct/shared-api/platform';
import { useProfile } from '@precinct/shared-auth';
import { Facts, formatInstant, LinesTable } from '@precinct/shared-ui';
import { Flex, Modal } from 'antd';
import type { ReactElement } from 'react';

export function EntryDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }): ReactElement {
  const { time_zone } = useProfile();
  return (
    <Modal
      open
      title={[entry.record_type, entry.record].filter(Boolean).join(': ')}
      width={760}
      style={{ top: 48, overflowWrap: 'anywhere' }}
      footer={null}
      onCancel={onClose}
    >
      <Flex vertical gap={16}>
        <Facts
          items={{
            When: formatInstant(entry.at, time_zone),
            Who: entry.user_name,
            Action: entry.action,
            Contract: entry.contract_name ?? false,
          }}
        />
        <LinesTable
          lines={entry.changes}
          empty="No values changed."
          columns={[
            { key: 'field', label: 'Field', width: 220 },
            { key: 'before', label: 'Before', width: 240, render: ({ before }) => before ?? '-' },
            { key: 'after', label: 'After', width: 240, render: ({ after }) => after ?? '-' },
          ]}
        />
      </Flex>
    </Modal>
  );
}
