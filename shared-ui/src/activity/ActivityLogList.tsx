import { formatInstant } from '@precinct/shared-api';
import { type ActivityLog, activityLogsApi, whyNotCorrected } from '@precinct/shared-api/platform';
import { useCan, useProfile } from '@precinct/shared-auth';
import { Modal } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ListScreen } from '../list/ListScreen';
import { DeleteAction, NewAction } from '../list/actions/actions';
import type { ListColumn } from '../list/columns/list-columns';
import { Facts } from '../page/Facts';
import { ActivityDialog } from './ActivityDialog';

const columns: ListColumn<ActivityLog>[] = [
  { key: 'time_stamp', width: 150 },
  { key: 'action', width: 240, grow: true },
  { key: 'remark', width: 220, grow: true },
  { key: 'actor', width: 140 },
  { key: 'log_type', width: 92 },
  { key: 'is_internal', width: 96 },
  { key: 'status', width: 96 },
];

interface ActivityLogListProps {
  /** The table's name, under which its view and its column settings are kept. */
  name: string;
  item: Pick<ActivityLog, 'work_item_type' | 'work_item_id'>;
  timeZone: string;
  mayLog: boolean;
  embedded?: boolean;
  /** More toolbar actions. */
  children?: ReactNode;
}

/** A record's whole activity log, with the entries that people write by hand. */
export function ActivityLogList({
  name,
  item,
  timeZone,
  mayLog,
  embedded,
  children,
}: ActivityLogListProps): ReactElement {
  const [dialog, setDialog] = useState<'new' | ActivityLog>();
  const can = useCan();
  const { id: userId } = useProfile();
  const close = (): void => setDialog(undefined);
  const mayEdit = (row: ActivityLog): boolean =>
    mayLog && !whyNotCorrected(row, { id: userId, isSuper: can('super-user') });
  const opened = dialog === 'new' ? undefined : dialog;
  return (
    <>
      <ListScreen
        name={name}
        embedded={embedded}
        list={activityLogsApi.list}
        export={activityLogsApi.export}
        params={item}
        columns={columns}
        onOpen={setDialog}
      >
        {mayLog && (
          <NewAction
            endpoint={activityLogsApi.create}
            label="Log activity"
            onClick={() => setDialog('new')}
          />
        )}
        {children}
        {mayLog && <DeleteAction endpoint={activityLogsApi.delete} />}
      </ListScreen>
      {opened && !mayEdit(opened) ? (
        <Modal open title={opened.action} footer={null} onCancel={close}>
          <Facts
            wide={['Remark']}
            items={{
              When: formatInstant(opened.time_stamp, timeZone),
              By: opened.actor,
              Remark: opened.remark,
            }}
          />
        </Modal>
      ) : (
        dialog && <ActivityDialog item={item} activity={opened} timeZone={timeZone} onClose={close} />
      )}
    </>
  );
}
