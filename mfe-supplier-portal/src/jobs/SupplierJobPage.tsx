import { type JobDetail, jobsApi, jobStatuses, openJobStatuses } from '@precinct/shared-api/jobs';
import { useApi, useCan } from '@precinct/shared-auth';
import { DialogButton, Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AssignStaffDialog } from './AssignStaffDialog';

/** A part cannot report the page's state or title, so the job is read here too. The two share one call. */
export default function SupplierJobPage(): ReactElement {
  const can = useCan();
  const mayAssign = (job: JobDetail): boolean =>
    (openJobStatuses as readonly string[]).includes(job.job_status) &&
    can('job_list:update', job) &&
    can('job_list:allow_supplier_assign_job', job);

  return (
    <RecordPage query={useApi(jobsApi.get, { id: useRecordId() })}>
      {(job) => (
        <Page
          title={job.job_number}
          subtitle={`${job.maint_description} · ${job.equipment_tag ?? job.property_name}`}
          actions={
            mayAssign(job) && (
              <DialogButton label="Assign to" icon="user">
                {(close) => (
                  <AssignStaffDialog jobs={{ ids: [job.id] }} described={job.job_number} onClose={close} />
                )}
              </DialogButton>
            )
          }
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
