import { jobsApi, jobStatuses } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** A part cannot report the page's state or title, so the job is read here too. The two share one call. */
export default function SupplierJobPage(): ReactElement {
  return (
    <RecordPage query={useApi(jobsApi.get, { id: useRecordId() })}>
      {(job) => (
        <Page
          title={job.job_number}
          subtitle={`${job.maint_description} · ${job.equipment_tag ?? job.property_name}`}
          status={
            <>
              <StatusTag status={job.job_status} tones={jobStatuses} />
              {job.is_late && <StatusTag status="Late" tones={{ Late: 'danger' }} />}
            </>
          }
        >
          <Slot name="job.page" props={{ jobId: job.id }} />
        </Page>
      )}
    </RecordPage>
  );
}
