import type { JobRow } from '@precinct/shared-api/jobs';
import type { ListColumn } from '@precinct/shared-ui';

type Columns = ListColumn<JobRow>[];

const lead: Columns = [
  { key: 'job_number', width: 162 },
  { key: 'job_status', width: 100 },
];
const programme = { key: 'maint_description', width: 166, grow: true } as const;
const equipment = { key: 'equipment_tag', width: 116 } as const;
const place = { key: 'property_name', width: 126, grow: true } as const;
const planned = { key: 'planned_date', width: 108 } as const;
const supplier = { key: 'supplier', width: 160, grow: true } as const;
const order = { key: 'order_number', width: 144 } as const;
const score = { key: 'score', width: 84 } as const;

export const jobColumns: Columns = [...lead, programme, equipment, place, planned, supplier, order];

export const completedColumns: Columns = [
  ...lead,
  programme,
  equipment,
  place,
  { key: 'completed_at', width: 160 },
  { key: 'is_late', width: 80 },
  score,
];

export const softFmColumns: Columns = [
  ...lead,
  programme,
  place,
  planned,
  supplier,
  { key: 'team_in_charge_name', width: 126 },
  { key: 'staff_in_charge_name', width: 126 },
];

export const orderJobColumns: Columns = [...lead, equipment, place, planned, score];
