import type { ContractKey } from './estates';
import type { CompanyKey, PersonKey } from './people';

interface Fault {
  report: string;
  spot: string;
  work: string;
  /** Rate codes with their quantities. */
  lines: Record<string, string>;
}

export interface Trade {
  category: string;
  supplier: CompanyKey;
  supplierUser: PersonKey;
  contracts: ContractKey[];
  rates: [code: string, name: string, unit: string, price: string, max: number][];
  faults: Fault[];
}

const fault = (report: string, spot: string, work: string, lines: Fault['lines']): Fault => ({
  report,
  spot,
  work,
  lines,
});

export const trades: Trade[] = [
  {
    category: 'Electrical',
    supplier: 'brightline',
    supplierUser: 'supplier',
    contracts: ['harbour', 'northgate'],
    rates: [
      ['EL-001', 'Replace LED tube, 1200 mm', 'each', '11.50', 50],
      ['EL-002', 'Replace bulkhead light fitting', 'each', '68.00', 20],
      ['EL-003', 'Replace miniature circuit breaker', 'each', '42.35', 12],
      ['EL-004', 'Electrician, normal hours', 'hour', '55.00', 40],
    ],
    faults: [
      fault('Corridor lights are flickering', 'Level 7 corridor', 'Replace the failed corridor tubes', {
        'EL-001': '4',
        'EL-004': '1',
      }),
      fault('Staircase is dark at night', 'Staircase B, level 3', 'Replace the bulkhead fittings', {
        'EL-002': '2',
        'EL-004': '1.5',
      }),
      fault('Void deck lights trip when it rains', 'Void deck', 'Trace the fault and replace the breaker', {
        'EL-003': '1',
        'EL-004': '3',
      }),
    ],
  },
  {
    category: 'Plumbing',
    supplier: 'brightline',
    supplierUser: 'supplier',
    contracts: ['harbour', 'northgate'],
    rates: [
      ['PL-001', 'Clear choked floor trap or stack', 'each', '85.00', 10],
      ['PL-002', 'Replace uPVC pipe, 50 mm', 'm', '24.80', 60],
      ['PL-003', 'Replace bib tap', 'each', '36.90', 10],
      ['PL-100', 'Service transfer pump', 'visit', '95.00', 50],
    ],
    faults: [
      fault(
        'Water is dripping from the ceiling pipe',
        'Outside #04-112',
        'Replace the cracked length of pipe',
        { 'PL-002': '3.5' },
      ),
      fault('Floor trap is overflowing and smells', 'Bin centre', 'Clear the choke and flush the line', {
        'PL-001': '1',
      }),
      fault('Washing bay tap will not shut off', 'Washing bay', 'Replace the tap', { 'PL-003': '1' }),
    ],
  },
  {
    category: 'Building',
    supplier: 'keystone',
    supplierUser: 'rival',
    contracts: ['harbour'],
    rates: [
      ['BD-001', 'Repair spalling concrete', 'm²', '145.00', 30],
      ['BD-002', 'Replace floor tiles', 'm²', '78.50', 50],
      ['BD-003', 'Repaint wall, two coats', 'm²', '9.20', 400],
    ],
    faults: [
      fault('Concrete is flaking from the ceiling', 'Level 10 lift lobby', 'Patch the spalling and repaint', {
        'BD-001': '1.5',
        'BD-003': '12',
      }),
      fault('Tiles have popped up and are a trip hazard', 'Covered linkway', 'Relay the lifted tiles', {
        'BD-002': '4',
      }),
    ],
  },
  {
    category: 'Landscape',
    supplier: 'greenleaf',
    supplierUser: 'gardens',
    contracts: ['harbour'],
    rates: [['LS-001', 'Prune tree, up to 8 m', 'each', '180.00', 15]],
    faults: [
      fault('A branch is hanging over the footpath', 'Beside the playground', 'Prune the rain trees', {
        'LS-001': '2',
      }),
    ],
  },
  {
    category: 'Lifts',
    supplier: 'ascent',
    supplierUser: 'lifts',
    contracts: ['lifts'],
    rates: [
      ['LF-001', 'Replace door safety edge', 'each', '620.00', 4],
      ['LF-002', 'Replace landing call button', 'each', '74.25', 20],
      ['LF-100', 'Routine lift service', 'visit', '185.00', 50],
    ],
    faults: [
      fault('Lift doors keep reopening', 'Lift A', 'Replace the door safety edge', { 'LF-001': '1' }),
      fault('Call button does not light up', 'Lift B, level 5', 'Replace the call button', { 'LF-002': '1' }),
    ],
  },
  {
    category: 'Electrical',
    supplier: 'brightline',
    supplierUser: 'supplier',
    contracts: ['lifts'],
    rates: [
      ['LE-001', 'Replace car ventilation fan', 'each', '320.00', 2],
      ['LE-002', 'Replace car light panel', 'each', '90.00', 12],
      ['LE-003', 'Replace car intercom', 'each', '240.00', 2],
      ['LE-004', 'Replace emergency light battery', 'each', '68.50', 4],
    ],
    faults: [],
  },
  {
    category: 'Building',
    supplier: 'keystone',
    supplierUser: 'rival',
    contracts: ['lifts'],
    rates: [
      ['LB-001', 'Relay car flooring', 'm2', '145.00', 10],
      ['LB-002', 'Replace car handrail', 'each', '210.00', 3],
    ],
    faults: [],
  },
];
