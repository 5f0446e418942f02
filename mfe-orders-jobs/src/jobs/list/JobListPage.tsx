import FieldLink from '../../field/FieldLink';
import { Page, useAddressValues } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { ALL_JOBS, jobAddress, JOBS } from '../job-address';
import { completedColumns, jobColumns } from './job-columns';
import { JobList } from './JobList';
import { PlaceNotice } from './PlaceNotice';

const PLANNING = "A programme's schedule makes jobs.";

const ALL = { label: 'All', to: ALL_JOBS, view: undefined, empty: PLANNING };
const tabs = [
  { label: 'Due', to: `${JOBS}/due`, view: 'due', empty: `Nothing is left to do. ${PLANNING}` } as const,
  {
    label: 'Completed',
    to: `${JOBS}/completed`,
    view: 'completed',
    empty: 'Jobs come here once they are completed.',
  } as const,
  { label: 'Expired', to: `${JOBS}/expired`, view: 'expired', empty: 'No job has been missed.' } as const,
  ALL,
];

export default function JobListPage(): ReactElement {
  const { pathname } = useLocation();
  const { view, empty } = tabs.find(({ to }) => pathname.startsWith(to)) ?? ALL;
  const address = useAddressValues();
  const within = address.whole('within');
  const place = within ? { within, own_pin: address.text('own_pin') === 'true' } : undefined;
  const showAll = (): void => address.set({ within: null, own_pin: null });
  return (
    <Page
      title="Jobs"
      actions={<FieldLink />}
      tabs={tabs}
      subtitle={place && <PlaceNotice place={place} onClear={showAll} />}
    >
      <JobList
        view={view}
        place={place}
        columns={view === 'completed' ? completedColumns : jobColumns}
        link={jobAddress}
        empty={empty}
      />
    </Page>
  );
}
