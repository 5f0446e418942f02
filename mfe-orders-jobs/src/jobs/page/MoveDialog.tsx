import { type JobDetail, jobsApi } from '@precinct/shared-api/jobs';
import { fieldsOf, FormDialog, Icon, messages, MomentInput } from '@precinct/shared-ui';
import { Alert, Input } from 'antd';
import type { ReactElement } from 'react';
import { hasFlag, missingBefore } from './job-rules';
import type { OfferedMove } from './next-step';
import { usePosition } from './use-position';

const Field = fieldsOf(jobsApi.move);

const POSITION_NOTES = {
  finding: 'Finding your position…',
  unknown: 'The browser has not shared your position.',
};

function consequencesOf(job: JobDetail, { to }: OfferedMove): string {
  const hasOpenIssue = job.issues.some(({ status }) => status === 'Open');
  const ordersIssues = hasOpenIssue && hasFlag(job, 'is_allow_auto_creating_cwo_from_jobs_issues');
  return [
    to === 'Completed' && ordersIssues && 'Each open issue gets a draft corrective order.',
    to === 'Completed' && hasFlag(job, 'auto_renew_job') && 'Completing it makes the next job.',
    to === 'Verified' && job.order_number && `This delivers its line of ${job.order_number}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

interface MoveDialogProps {
  job: JobDetail;
  move: OfferedMove;
  onClose: () => void;
}

/** It sends no version: the user's own last answer, saved a moment ago, may have changed that. */
export function MoveDialog({ job, move, onClose }: MoveDialogProps): ReactElement {
  const position = usePosition(move.needs_position);
  const missing = missingBefore(job, move.to);
  return (
    <FormDialog
      title={`${move.label}: ${job.job_number}`}
      endpoint={jobsApi.move}
      initial={{ id: job.id, job_status: move.to }}
      toInput={(values) => (typeof position === 'string' ? values : { ...values, ...position })}
      submitLabel={move.label}
      danger={move.to === 'Cancelled' || move.to === 'Expired'}
      success={messages.updated}
      onClose={onClose}
    >
      {missing.length > 0 && (
        <Alert
          showIcon
          type="warning"
          title={`First finish ${missing.join(', ')}.`}
          style={{ marginBottom: 14 }}
        />
      )}
      {move.needs_position && (
        <p role="status" style={{ marginBottom: 14 }}>
          <Icon name="map" /> This is done on site.{' '}
          {typeof position === 'string' ? POSITION_NOTES[position] : 'Your position is sent with it.'}
        </p>
      )}
      {move.takes_time && (
        <Field name="at" label="When" hint="Leave it empty if it is now.">
          <MomentInput timeZone={job.time_zone} />
        </Field>
      )}
      <Field
        name="remark"
        label={move.needs_reason ? 'Reason' : 'Remark'}
        required={move.needs_reason}
        hint={consequencesOf(job, move)}
      >
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
