import { anyOf, equals, formatCount } from '@precinct/shared-api';
import type { Slots } from '@precinct/shared-api/federation';
import { jobsApi, jobStatuses, openJobStatuses } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { LinesTable, listAddress, Loaded, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ALL_JOBS, jobAddress } from './job-address';

const EACH_WAY = 4;
const PAST = Object.keys(jobStatuses).filter((status) => !openJobStatuses.some((open) => open === status));

/** An asset's last few jobs and its next few. */
export default function EquipmentJobs({ equipmentId }: Slots['equipment.related']): ReactElement {
  const filter = { equipment_id: equals(equipmentId) };
  const past = useApi(jobsApi.list, {
    filter: { ...filter, job_status: anyOf(PAST) },
    limit: EACH_WAY,
    sortColumn: 'planned_date',
    sortDirection: 'desc',
  });
  const coming = useApi(jobsApi.list, { view: 'due', filter, limit: EACH_WAY });
  const total = (past.data?.total ?? 0) + (coming.data?.total ?? 0);
  const all = (
    <Link to={listAddress(ALL_JOBS, filter)}>Open the list: {formatCount(total, jobsApi.list.noun)}</Link>
  );
  return (
    <Section title="Jobs" actions={total > 0 && all}>
      <Loaded query={coming.data ? past : coming}>
        {({ items }) => (
          <LinesTable
            lines={[...items.toReversed(), ...(coming.data?.items ?? [])]}
            empty="None. A programme's schedule makes them."
            columns={[
              {
                key: 'job_number',
                label: 'Job no.',
                width: 176,
                render: (row) => <Link to={jobAddress(row)}>{row.job_number}</Link>,
              },
              {
                key: 'job_status',
                label: 'Status',
                render: (row) => <StatusTag status={row.job_status} tones={jobStatuses} />,
              },
              { key: 'maint_description', label: 'Programme' },
              { key: 'planned_date', label: 'Planned', kind: 'date' },
              { key: 'score', label: 'Score', kind: 'percent' },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
