import {
  type AssetScheduleRow,
  assetSchedulesApi,
  type PropertyScheduleRow,
  propertySchedulesApi,
} from '@precinct/shared-api/jobs';
import { useCan } from '@precinct/shared-auth';
import { formatDate, LinkIfAllowed, type ListColumn, ListScreen, SelectionAction } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { jobAddress } from '../../jobs/job-address';
import { ImportJobs } from './ImportJobs';
import { ScheduleSubjectsDialog } from './ScheduleSubjectsDialog';

export type SubjectKind = 'equipment' | 'properties';

const upcoming = (row: AssetScheduleRow | PropertyScheduleRow): ReactNode =>
  row.coming_job === null ? (
    '-'
  ) : (
    <LinkIfAllowed access="job_list:read" place={row} to={jobAddress({ id: row.coming_job })}>
      {formatDate(row.upcoming_activity)}
    </LinkIfAllowed>
  );

const activity = [
  { key: 'last_activity', width: 126 },
  { key: 'upcoming_activity', width: 160, render: upcoming },
  { key: 'maint_description', width: 170, grow: true },
  { key: 'contractor', width: 150, grow: true },
] as const;

const assetColumns: ListColumn<AssetScheduleRow>[] = [
  { key: 'equipment_tag', width: 130 },
  { key: 'name', width: 160, grow: true },
  { key: 'property_name', width: 150, grow: true },
  ...activity,
];
const propertyColumns: ListColumn<PropertyScheduleRow>[] = [
  { key: 'root_path', width: 260, grow: true },
  { key: 'type_abbreviation', width: 84 },
  { key: 'postal_code', width: 118 },
  ...activity,
];

interface SubjectListProps {
  kind: SubjectKind;
  params: { contract_id?: number; maintenance_id?: number };
  embedded?: boolean;
  children?: ReactNode;
}

/** Assets or places, with what was last done to each and what comes next. */
export function SubjectList({ kind, params, embedded, children }: SubjectListProps): ReactElement {
  const { maintenance_id, contract_id } = params;
  const maySchedule = useCan()('maintenance_schedule:create');
  const screen = { name: `${embedded ? 'programme' : 'schedule'}-${kind}`, params, embedded };
  const toolbar = (
    <>
      {children}
      {maintenance_id && (
        <SelectionAction endpoint={assetSchedulesApi.schedule} label="Schedule" icon="calendar">
          {(selection) => <ScheduleSubjectsDialog {...selection} kind={kind} programmeId={maintenance_id} />}
        </SelectionAction>
      )}
      <ImportJobs kind={kind} contractId={contract_id} />
      {!maintenance_id && maySchedule && (
        <span className="soft">Choose a programme to schedule some of these.</span>
      )}
    </>
  );
  return kind === 'equipment' ? (
    <ListScreen
      {...screen}
      list={assetSchedulesApi.list}
      export={assetSchedulesApi.export}
      columns={assetColumns}
      empty="Assets are added under their contract's Equipment tab."
    >
      {toolbar}
    </ListScreen>
  ) : (
    <ListScreen
      {...screen}
      list={propertySchedulesApi.list}
      export={propertySchedulesApi.export}
      columns={propertyColumns}
      empty="Places are added under their contract's Properties tab."
    >
      {toolbar}
    </ListScreen>
  );
}
