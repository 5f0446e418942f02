import type { InspectionRow } from '@precinct/shared-api/safety';
import type { ListColumn } from '@precinct/shared-ui';

export const inspectionColumns: ListColumn<InspectionRow>[] = [
  { key: 'job_number', width: 140 },
  { key: 'status', width: 128 },
  { key: 'inspection_date', width: 112 },
  { key: 'property_name', width: 150, grow: true },
  { key: 'equipment_lift_number', width: 120 },
  { key: 'supplier', width: 170, grow: true },
  { key: 'score', width: 84 },
  { key: 'number_of_infringements', width: 126 },
];
