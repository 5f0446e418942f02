import { assetSchedulesApi, jobActionsApi } from '@precinct/shared-api/jobs';
import { type Lift, liftsApi } from '@precinct/shared-api/lifts';
import { useSession } from '@precinct/shared-auth';
import { formatDate, LinkIfAllowed, type ListColumn, ListScreen, Page, Picker } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { jobAddress } from '../jobs/job-address';
import { AssetLink } from './AssetLink';
import { ContractImport } from './ContractImport';
import { LiftReports } from './LiftReports';
import { Manufacturers } from './Manufacturers';
import { ScheduleInspection } from './ScheduleInspection';

const PLANS = 'lift_inspection_scheduling:create';

const columns: ListColumn<Lift>[] = [
  {
    key: 'equipment_tag',
    width: 130,
    render: (lift) => <AssetLink id={lift.id} tag={lift.equipment_tag} place={lift} />,
  },
  { key: 'property_name', width: 150, grow: true },
  { key: 'manufacturer', width: 140, grow: true },
  { key: 'age', width: 112 },
  { key: 'last_activity', width: 124 },
  {
    key: 'upcoming_activity',
    width: 156,
    render: (lift) =>
      lift.coming_job && (
        <LinkIfAllowed access="job_list:read" place={lift} to={jobAddress({ id: lift.coming_job })}>
          {formatDate(lift.upcoming_activity)}
        </LinkIfAllowed>
      ),
  },
  { key: 'maint_description', width: 190, grow: true },
];

function Lifts({ contractId }: { contractId?: number }): ReactElement {
  const [programmeId, setProgrammeId] = useState<number | null>(null);
  const params = { maintenance_id: programmeId ?? undefined };
  return (
    <Page
      title="Asset management"
      actions={
        <Picker
          allowClear
          aria-label="Programme"
          placeholder="Any programme"
          empty="No active programme is for lifts"
          style={{ width: 320 }}
          lookup={jobActionsApi.programmes}
          params={{ subjects: 'lifts', contract_id: contractId }}
          value={programmeId}
          onChange={setProgrammeId}
        />
      }
    >
      <Manufacturers {...params} contract_id={contractId} />
      <ListScreen
        name="asset-management"
        list={liftsApi.list}
        params={params}
        export={liftsApi.export}
        columns={columns}
        empty="A lift is an asset in use on a contract of the kind Lift. Add lifts to that contract's equipment."
      >
        <ScheduleInspection programmeId={programmeId} />
        <ContractImport
          endpoints={assetSchedulesApi.import}
          permission={PLANS}
          kind="Lift"
          noun="planned jobs"
        />
        <ContractImport
          endpoints={liftsApi.importHistory}
          permission={PLANS}
          kind="Lift"
          noun="back-dated jobs"
        />
        <LiftReports />
      </ListScreen>
    </Page>
  );
}

/** A programme belongs to one contract, so choosing another contract forgets it. */
export default function LiftListPage(): ReactElement {
  const contractId = useSession((session) => session.contractId) ?? undefined;
  return <Lifts key={contractId} contractId={contractId} />;
}
