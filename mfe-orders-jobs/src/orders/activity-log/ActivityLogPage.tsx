import type { Order } from '@precinct/shared-api/orders';
import { type ActivityLog, activityLogsApi } from '@precinct/shared-api/platform';
import { useCan, useProfile } from '@precinct/shared-auth';
import {
  DeleteAction,
  Facts,
  formatInstant,
  type ListColumn,
  ListScreen,
  NewAction,
} from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { OrderFrame } from '../OrderFrame';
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

function Log({ order }: { order: Order }): ReactElement {
  const [dialog, setDialog] = useState<'new' | ActivityLog>();
  const can = useCan();
  const { id: userId } = useProfile();
  const mayLog = can('order:allow_manual_activity_log', order);
  const item = { work_item_type: 'orders', work_item_id: order.id };
  const close = (): void => setDialog(undefined);
  const mayEdit = (row: ActivityLog): boolean =>
    mayLog && !activityLogsApi.list.whyNotSelectable?.(row) && (row.actor_id === userId || can('super-user'));
  const opened = dialog === 'new' ? undefined : dialog;
  return (
    <>
      <ListScreen
        name="order-activity-logs"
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
        {mayLog && <DeleteAction endpoint={activityLogsApi.delete} />}
      </ListScreen>
      {opened && !mayEdit(opened) ? (
        <Modal open title={opened.action} footer={null} onCancel={close}>
          <Facts
            wide={['Remark']}
            items={{
              When: formatInstant(opened.time_stamp, order.time_zone),
              By: opened.actor,
              Remark: opened.remark,
            }}
          />
        </Modal>
      ) : (
        dialog && <ActivityDialog item={item} activity={opened} timeZone={order.time_zone} onClose={close} />
      )}
    </>
  );
}

export default function ActivityLogPage(): ReactElement {
  return <OrderFrame>{(order) => <Log order={order} />}</OrderFrame>;
}
