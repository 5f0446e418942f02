import { type AuditEntry, recordHistory } from '@precinct/shared-api/platform';
import { type ListColumn, ListScreen } from '@precinct/shared-ui';
import { Drawer } from 'antd';
import { type ReactElement, useState } from 'react';
import { EntryDialog } from './EntryDialog';

const columns: ListColumn<AuditEntry>[] = [
  { key: 'at', width: 150 },
  { key: 'user_name', width: 140 },
  { key: 'action', width: 165 },
  { key: 'record_type', width: 140 },
  { key: 'summary', width: 240, grow: true },
];

interface HistoryDrawerProps {
  table: string;
  id: number;
  onClose: () => void;
}

export default function HistoryDrawer({ table, id, onClose }: HistoryDrawerProps): ReactElement {
  const [opened, setOpened] = useState<AuditEntry>();
  return (
    <Drawer open title="History" size={960} onClose={onClose}>
      <ListScreen
        embedded
        name="record-history"
        list={recordHistory}
        params={{ of_table: table, of_id: id }}
        columns={columns}
        empty="Changes to this record will be listed here."
        onOpen={setOpened}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </Drawer>
  );
}
