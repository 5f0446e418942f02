import type { DefectSeverity } from '@precinct/shared-api/suppliers';

/** How far a repair has come. Each stage has passed through those before it. */
export const stages = [
  'Defect',
  'Draft',
  'Submitted',
  'Approved',
  'Reported',
  'Endorsed',
  'Invoiced',
  'Booked',
  'Paid',
] as const;
export type Stage = (typeof stages)[number];

export interface Repair {
  days: number;
  by: 'supplier' | 'lifts' | 'rival';
  lift: string;
  work: string;
  stage: Stage;
  lines: [code: string, quantity: string, spot: string, terms?: { unit_price?: string; discount?: string }][];
  defect?: [severity: DefectSeverity, finding: string];
  /** Its approver turns it down for this reason. */
  rejection?: string;
  /** Its DORJ comes in a file, which at first names a wrong rate. */
  sendsFile?: 'corrected' | 'still wrong';
  /** Its invoice asks this for its first line. */
  overcharge?: string;
}

export const repairs: Repair[] = [
  {
    days: 28,
    by: 'supplier',
    lift: 'LIFT-002A',
    stage: 'Paid',
    sendsFile: 'corrected',
    work: 'Replace the car fan and two light panels',
    defect: ['Major', 'The car fan has seized, and two light panels flicker'],
    lines: [
      ['LE-001', '1', 'Car ceiling'],
      ['LE-002', '2', 'Car ceiling', { discount: '5' }],
    ],
  },
  {
    days: 21,
    by: 'lifts',
    lift: 'LIFT-003B',
    stage: 'Booked',
    work: 'Replace the door safety edge, which no longer senses at knee height',
    lines: [['LF-001', '1', 'Car door']],
  },
  {
    days: 17,
    by: 'rival',
    lift: 'LIFT-004A',
    stage: 'Booked',
    work: 'Relay the car floor after water damage',
    lines: [['LB-001', '2.5', 'Car floor']],
  },
  {
    days: 13,
    by: 'supplier',
    lift: 'LIFT-005A',
    stage: 'Invoiced',
    overcharge: '265.00',
    work: 'Replace the intercom, which cannot be heard in the car',
    lines: [['LE-003', '1', 'Car panel']],
  },
  {
    days: 10,
    by: 'supplier',
    lift: 'LIFT-001B',
    stage: 'Invoiced',
    work: 'Replace the emergency light battery and a light panel',
    lines: [
      ['LE-004', '1', 'Car ceiling'],
      ['LE-002', '1', 'Car ceiling'],
    ],
  },
  {
    days: 7,
    by: 'lifts',
    lift: 'LIFT-005B',
    stage: 'Reported',
    work: 'Replace the call buttons on two landings',
    defect: ['Minor', 'The call buttons on landings 1 and 7 stick'],
    lines: [
      ['LF-002', '1', 'Landing 1'],
      ['LF-002', '1', 'Landing 7'],
    ],
  },
  {
    days: 6,
    by: 'supplier',
    lift: 'LIFT-003A',
    stage: 'Reported',
    sendsFile: 'still wrong',
    work: 'Replace all four light panels',
    lines: [['LE-002', '4', 'Car ceiling', { discount: '10' }]],
  },
  {
    days: 5,
    by: 'supplier',
    lift: 'LIFT-004B',
    stage: 'Approved',
    rejection: 'One panel is dim. Quote for that one only',
    work: 'Replace all light panels',
    lines: [['LE-002', '6', 'Car ceiling']],
  },
  {
    days: 3,
    by: 'supplier',
    lift: 'LIFT-002B',
    stage: 'Approved',
    work: 'Replace the noisy car fan',
    lines: [['LE-001', '1', 'Car ceiling']],
  },
  {
    days: 1.2,
    by: 'supplier',
    lift: 'LIFT-002A',
    stage: 'Submitted',
    work: 'The new car fan rattles, and the intercom is dead',
    defect: ['Major', 'The fan rattles at full speed, and the intercom does not connect'],
    lines: [
      ['LE-001', '1', 'Car ceiling'],
      ['LE-003', '1', 'Car panel', { unit_price: '265.00' }],
    ],
  },
  {
    days: 0.8,
    by: 'supplier',
    lift: 'LIFT-001A',
    stage: 'Draft',
    work: 'Replace the emergency light battery',
    lines: [['LE-004', '1', 'Car ceiling']],
  },
  {
    days: 0.4,
    by: 'supplier',
    lift: 'LIFT-005B',
    stage: 'Defect',
    work: '',
    lines: [],
    defect: ['Minor', 'The motor room light takes a minute to come on'],
  },
];
