import { type ActivityLog, activityLogsApi } from '@precinct/shared-api/platform';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { fieldsOf } from '../forms/Field';
import { FileInput } from '../forms/FileInput';
import { FormDialog } from '../forms/FormDialog';
import { MomentInput } from '../forms/MomentInput';
import { messages } from '../messages';

const Field = fieldsOf(activityLogsApi.create);

interface ActivityDialogProps {
  item: Pick<ActivityLog, 'work_item_type' | 'work_item_id'>;
  /** The one to correct. */
  activity?: ActivityLog;
  timeZone: string;
  onClose: () => void;
}

export function ActivityDialog({ item, activity, timeZone, onClose }: ActivityDialogProps): ReactElement {
  return (
    <FormDialog
      title={activity ? 'Edit activity' : 'Log activity'}
      endpoint={activity ? activityLogsApi.update : activityLogsApi.create}
      initial={activity ?? item}
      success={activity ? messages.updated : messages.added}
      onClose={onClose}
    >
      <Field name="action" label="What happened" required />
      <Field name="remark" label="Remark">
        <Input.TextArea rows={3} />
      </Field>
      <Field name="time_stamp" label="When" hint={!activity && 'Now, if left empty.'}>
        <MomentInput timeZone={timeZone} />
      </Field>
      <Field name="is_internal" label="Staff only" checkbox />
      {!activity && (
        <Field
          name="photos"
          label="Photos"
          hint="They are attached to the record, where everyone who opens it sees them."
        >
          <FileInput multiple />
        </Field>
      )}
    </FormDialog>
  );
}
