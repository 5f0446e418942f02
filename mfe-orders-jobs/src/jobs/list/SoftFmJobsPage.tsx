import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SOFT_FM_JOBS } from '../job-address';
import { softFmColumns } from './job-columns';
import { JobList } from './JobList';

export default function SoftFmJobsPage(): ReactElement {
  return (
    <Page title="Soft FM jobs">
      <JobList
        view="soft-fm"
        columns={softFmColumns}
        link={({ id }) => `${SOFT_FM_JOBS}/${id}`}
        empty="These are the jobs on places, such as cleaning. A programme's schedule makes them."
      />
    </Page>
  );
}
