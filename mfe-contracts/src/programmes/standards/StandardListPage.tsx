import { type MaintenanceStandard, standardsApi } from '@precinct/shared-api/contracts';
import { type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { standardAddress } from '../programme-addresses';
import { StandardFields } from './StandardFields';

const columns: ListColumn<MaintenanceStandard>[] = [
  { key: 'code', width: 130 },
  { key: 'name', width: 260, grow: true },
  { key: 'authority', width: 160, grow: true },
  { key: 'recurring_mode', width: 120 },
  { key: 'checklist', width: 180, grow: true },
  { key: 'active', width: 80 },
];

export default function StandardListPage(): ReactElement {
  return (
    <Page title="Maintenance standards">
      <ResourceList
        name="maintenance-standards"
        resource={standardsApi}
        import={standardsApi.import}
        columns={columns}
        link={standardAddress}
        empty="A standard says how often work must recur, and with which checklist. Add one, or import a CSV file from the Settings menu."
        newLabel="New standard"
        initial={{ active: true }}
        fields={() => <StandardFields />}
      />
    </Page>
  );
}
