import { jobAttachmentTypes, type JobDetail } from '@precinct/shared-api/jobs';
import { useCan, useProfile } from '@precinct/shared-auth';
import { AttachmentsCard, Contacts, Section, SplitLayout, Timeline } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { JobInspection } from '../../drones/JobInspection';
import { jobSourceAddress } from '../job-address';
import { JobActions } from './JobActions';
import { JobChecklist } from './JobChecklist';
import { JobFacts } from './JobFacts';
import { JobIssue } from './JobIssue';
import { JobRemarks } from './JobRemarks';
import { JobSignatures } from './JobSignatures';
import { isCameraOnly } from './job-rules';
import './job-page.css';

/** All of a job's page but its heading. `source` stands first, in place of the link to it. */
export function JobBody({ job, source }: { job: JobDetail; source?: ReactElement }): ReactElement {
  const isStaff = !useProfile().organization.is_supplier;
  const linksToSource = useCan()('job_list:read', job) && isStaff && !source;
  return (
    <div className="job-body">
      <JobActions job={job} />
      <SplitLayout
        aside={
          <>
            <Contacts title="Site contacts" people={job.site_contacts} />
            <Timeline of={job} />
          </>
        }
      >
        {source}
        <JobFacts
          job={job}
          actions={linksToSource && <Link to={jobSourceAddress(job)}>How this job came to be</Link>}
        />
        <JobChecklist job={job} which="pre_condition" />
        <JobChecklist job={job} which="checklist" />
        {job.issues.length > 0 && (
          <Section title="Issues">
            <ul className="job-issues">
              {job.issues.map((issue) => (
                <li key={issue.id}>
                  <JobIssue job={job} issue={issue} /> {issue.description}
                </li>
              ))}
            </ul>
          </Section>
        )}
        {isStaff && <JobInspection job={job} />}
        <JobRemarks job={job} />
        <JobSignatures job={job} />
        <AttachmentsCard
          ownerType="jobs"
          ownerId={job.id}
          types={jobAttachmentTypes}
          cameraType={isCameraOnly(job) ? 'Photo' : undefined}
          canChange={job.locks.job === null}
        />
      </SplitLayout>
    </div>
  );
}
