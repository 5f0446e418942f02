import type { Slots } from '@precinct/shared-api/federation';
import { jobsApi } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { JobBody } from './JobBody';

export default function JobPart({ jobId }: Slots['job.page']): ReactElement {
  return <Loaded query={useApi(jobsApi.get, { id: jobId })}>{(job) => <JobBody job={job} />}</Loaded>;
}
