import { type JobDetail, jobsApi } from '@precinct/shared-api/jobs';
import { Icon, RemarkList, Section } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { SignatureDialog } from '../../checklists/SignatureDialog';
import { signerCount } from './job-rules';

export function JobSignatures({ job }: { job: JobDetail }): ReactElement {
  const [isSigning, setSigning] = useState(false);
  const canChange = job.locks.job === null;
  const needed = job.rules.number_of_required_signature;
  const add = (
    <Button icon={<Icon name="signature" />} onClick={() => setSigning(true)}>
      Add signature
    </Button>
  );
  return (
    <Section
      title="Signatures"
      hint={needed > 0 && `${signerCount(job)} of ${needed} needed`}
      actions={canChange && add}
    >
      <RemarkList
        remarks={job.signatures}
        timeZone={job.time_zone}
        canChange={canChange}
        empty={needed > 0 ? undefined : 'This job needs none.'}
      />
      {isSigning && (
        <SignatureDialog
          title={`Signature: ${job.job_number}`}
          endpoint={jobsApi.saveRemark}
          initial={{ id: job.id, remark_type: 'Signature' }}
          onClose={() => setSigning(false)}
        />
      )}
    </Section>
  );
}
