import { ActivityLogList, DialogButton } from '@precinct/shared-ui';
import { Drawer } from 'antd';
import type { ReactElement } from 'react';

interface ActivityLogButtonProps {
  table: string;
  document: { id: number; time_zone: string };
  mayLog: boolean;
}

/** Opens a document's timeline as a list, where people add what they did about it. */
export function ActivityLogButton({ table, document, mayLog }: ActivityLogButtonProps): ReactElement {
  return (
    <DialogButton label="Activity log">
      {(close) => (
        <Drawer open title="Activity log" size={1140} onClose={close}>
          <ActivityLogList
            embedded
            name="finance-activity-log"
            item={{ work_item_type: table, work_item_id: document.id }}
            timeZone={document.time_zone}
            mayLog={mayLog}
          />
        </Drawer>
      )}
    </DialogButton>
  );
}
