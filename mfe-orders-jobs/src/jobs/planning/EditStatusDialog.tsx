import { bulkJobStatuses, jobActionsApi, jobMoves } from '@precinct/shared-api/jobs';
import { useCan, useProfile } from '@precinct/shared-auth';
import { ChoiceInput, fieldsOf, messages } from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { ChosenJobs } from './chosen-jobs';
import { JobsDialog } from './JobsDialog';

const Field = fieldsOf(jobActionsApi.setStatus);

export function EditStatusDialog(jobs: ChosenJobs): ReactElement {
  const [form] = Form.useForm();
  const isCancelling = Form.useWatch<string | undefined>('job_status', form) === 'Cancelled';
  const isSupplier = useProfile().organization.is_supplier;
  const mayVerify = useCan()('job_list:allow_verify_job');
  const choices = bulkJobStatuses
    .filter((status) => mayVerify || status !== 'Verified')
    .filter(
      (status) => !isSupplier || jobMoves.some(({ to, openToSupplier }) => to === status && openToSupplier),
    );
  return (
    <JobsDialog
      jobs={jobs}
      form={form}
      label="Edit Status"
      submitLabel="Save"
      endpoint={jobActionsApi.setStatus}
      success={messages.updated}
    >
      <Field
        name="job_status"
        label="Status"
        required={messages.noStatus}
        hint="A job whose own rules do not allow it is skipped."
      >
        <ChoiceInput choices={choices} />
      </Field>
      <Field name="remark" label={isCancelling ? 'Reason' : 'Remark'} required={isCancelling}>
        <Input.TextArea rows={2} />
      </Field>
    </JobsDialog>
  );
}
