import { type InspectionRow, inspectionsApi } from '@precinct/shared-api/safety';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<InspectionRow>[] = [
  { key: 'job_number', width: 140 },
  { key: 'status', width: 128 },
  { key: 'inspection_date', width: 112 },
  { key: 'property_name', width: 180, grow: true },
  { key: 'equipment_lift_number', width: 130 },
  { key: 'score', width: 84 },
  { key: 'number_of_infringements', width: 126 },
];

export default function SupplierInspectionsPage(): ReactElement {
  return (
    <Page title="Safety inspections">
      <ListScreen
        name="supplier-safety-inspections"
        list={inspectionsApi.list}
        export={inspectionsApi.export}
        columns={columns}
        link={({ id }) => `/supplier-portal/safety-inspections/${id}`}
        empty="An inspection of your company's work appears here once it is submitted."
      />
    </Page>
  );
}
