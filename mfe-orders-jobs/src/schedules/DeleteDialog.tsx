import { schedulesApi } from '@precinct/shared-api/jobs';
import { formatCount, FormDialog, messages, SkippedRows, toast } from '@precinct/shared-ui';
import { App } from 'antd';
import type { ReactElement } from 'react';
import type { ChosenSchedules } from './chosen-schedules';

const { noun } = schedulesApi.list;

export function DeleteDialog({ schedules, onClose, onDone }: ChosenSchedules): ReactElement {
  const { modal } = App.useApp();
  return (
    <FormDialog
      title={messages.confirmDelete}
      submitLabel="Delete"
      danger
      endpoint={schedulesApi.delete}
      initial={{ contract_id: schedules[0].contract_id, ids: schedules.map(({ id }) => id) }}
      onClose={onClose}
      onSaved={({ total, skipped }) => {
        onDone?.();
        if (skipped.length === 0) return toast.success(messages.deleted);
        modal.warning({
          title: `${formatCount(total, noun)} deleted`,
          content: <SkippedRows skipped={skipped} />,
        });
      }}
    >
      <p style={{ marginBottom: 14 }}>
        {formatCount(schedules.length, noun)} selected. A schedule is deleted with its jobs, and is kept if
        work has begun on any.
      </p>
    </FormDialog>
  );
}
