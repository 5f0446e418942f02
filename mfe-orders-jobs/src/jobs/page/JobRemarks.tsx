import { type JobDetail, jobsApi, workFindingsApi } from '@precinct/shared-api/jobs';
import { fieldsOf, FormDialog, messages, RemarkFields, remarkValues } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { PresetsField } from '../../issues/PresetsField';
import { PriorityField } from '../../issues/PriorityField';
import { RemarksSection } from '../../issues/RemarksSection';
import { isCameraOnly } from './job-rules';

const FindingField = fieldsOf(workFindingsApi.save);

function RaiseIssueFields({ job }: { job: JobDetail }): ReactElement {
  const raisesIssue = Form.useWatch<boolean | undefined>('raise_issue');
  return (
    <>
      <FindingField name="raise_issue" label="Also raise an issue" checkbox />
      {raisesIssue && <PriorityField of={job} />}
    </>
  );
}

export function JobRemarks({ job }: { job: JobDetail }): ReactElement {
  const shared = { timeZone: job.time_zone, canChange: job.locks.job === null };
  const cameraOnly = isCameraOnly(job);
  return (
    <>
      <RemarksSection {...shared} title="Action taken" addLabel="Add action" remarks={job.action_taken}>
        {({ remark, onClose }) => (
          <FormDialog
            title={`Action taken: ${job.job_number}`}
            endpoint={jobsApi.saveRemark}
            initial={{ id: job.id, remark_type: 'JobActionTaken', ...remarkValues(remark) }}
            success={remark ? messages.updated : messages.added}
            onClose={onClose}
          >
            {!remark && <PresetsField presets={job.rules.preset_actions} />}
            <RemarkFields label="Action taken" photos={remark?.photos} cameraOnly={cameraOnly} />
          </FormDialog>
        )}
      </RemarksSection>
      <RemarksSection {...shared} title="Work findings" addLabel="Add finding" remarks={job.work_finding}>
        {({ remark, onClose }) => (
          <FormDialog
            title={`Finding: ${job.job_number}`}
            endpoint={workFindingsApi.save}
            initial={{ job_id: job.id, ...remarkValues(remark) }}
            success={remark ? messages.updated : messages.added}
            onClose={onClose}
          >
            <RemarkFields label="Finding" photos={remark?.photos} cameraOnly={cameraOnly} />
            {!remark && job.locks.issues === null && <RaiseIssueFields job={job} />}
          </FormDialog>
        )}
      </RemarksSection>
    </>
  );
}
