import { type JobDetail, jobsApi, jobStatuses } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** Reads the job in the address, and draws its heading. */
export function JobFrame({ children }: { children: (job: JobDetail) => ReactElement }): ReactElement {
  return (
    <RecordPage query={useApi(jobsApi.get, { id: useRecordId() })}>
      {(job) => (
        <Page
          title={job.job_number}
          subtitle={`${job.maint_description} · ${job.equipment_tag ?? job.property_name}`}
          actions={<Slot name="record.history" props={{ table: 'jobs', id: job.id }} />}
          status={
            <>
              <StatusTag status={job.job_status} tones={jobStatuses} />
              {job.is_late && <StatusTag status="Late" tones={{ Late: 'danger' }} />}
            </>
          }
        >
          {children(job)}
        </Page>
      )}
    </RecordPage>
  );
}
