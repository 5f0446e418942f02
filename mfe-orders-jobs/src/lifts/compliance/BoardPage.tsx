import { complianceApi, type LiftCheck, liftChecks, type LiftCompliance } from '@precinct/shared-api/lifts';
import { useApi, useSession } from '@precinct/shared-auth';
import { listAddress, type ListColumn, ListScreen, Page, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { FilterFigures } from '../../dashboard/FilterFigures';
import { AssetLink } from '../AssetLink';
import { COMPLIANCE } from '../lift-address';
import { CheckCell } from './CheckCell';
import { complianceTabs } from './compliance-tabs';

const columns: ListColumn<LiftCompliance>[] = [
  {
    key: 'equipment_tag',
    width: 164,
    render: (lift) => (
      <>
        <AssetLink id={lift.id} tag={lift.equipment_tag} place={lift} />{' '}
        {!lift.is_running && <StatusTag status="Stopped" tones={{ Stopped: 'danger' }} />}
      </>
    ),
  },
  { key: 'property_name', width: 150, grow: true },
  { key: 'state', width: 116 },
  ...(Object.keys(liftChecks) as LiftCheck[]).map((check) => ({
    key: `${check}_due` as const,
    width: 172,
    render: (lift: LiftCompliance) => <CheckCell lift={lift} check={check} />,
  })),
];

export default function BoardPage(): ReactElement {
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(complianceApi.figures, { contract_id }, { keepPrevious: true });
  return (
    <Page
      title="Lift compliance"
      tabs={complianceTabs}
      subtitle="Each date is a deadline. Click it for the job or certificate that it counts from."
    >
      {data && (
        <FilterFigures
          label="Lifts by compliance"
          figures={data.items}
          link={(filter) => listAddress(`${COMPLIANCE}/board`, filter)}
        />
      )}
      <ListScreen
        name="lift-compliance"
        list={complianceApi.list}
        export={complianceApi.export}
        columns={columns}
        empty="A lift is an asset in use on a contract of the kind Lift. Add lifts to that contract's equipment."
      />
    </Page>
  );
}
