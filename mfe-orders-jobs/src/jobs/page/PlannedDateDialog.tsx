import { type JobDetail, jobsApi } from '@precinct/shared-api/jobs';
import { DateInput, fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(jobsApi.setPlannedDate);

export function PlannedDateDialog({ job, onClose }: { job: JobDetail; onClose: () => void }): ReactElement {
  return (
    <FormDialog
      title={`Reschedule: ${job.job_number}`}
      endpoint={jobsApi.setPlannedDate}
      initial={{ id: job.id, planned_date: job.planned_date }}
      submitLabel="Reschedule"
      success={messages.scheduled}
      onClose={onClose}
    >
      <Field name="planned_date" label="Planned date" required>
        <DateInput />
      </Field>
      <Field name="remark" label="Remark">
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
