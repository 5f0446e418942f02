import type { ContractKind, ContractStatus } from '@precinct/shared-api/contracts';

interface Estate {
  code: string;
  name: string;
  client: 'council' | 'park';
  kind: ContractKind;
  contract_sum: string;
  description: string;
  /** The term, in days from today. */
  term: [start: number, end: number];
  /** The moves made since it was a draft. */
  moves: ContractStatus[];
  /** `at` is the latitude and longitude of a zone's first block. */
  zones: { name: string; street: string; sector: string; blocks: number[]; at: [number, number] }[];
}

const harbourZones: Estate['zones'] = [
  {
    name: 'Harbour East',
    street: 'Anchorage Road',
    sector: '091',
    blocks: [1, 2, 3, 4, 5, 6, 10, 11],
    at: [1.2712, 103.8338],
  },
  {
    name: 'Harbour West',
    street: 'Lighthouse Avenue',
    sector: '092',
    blocks: [21, 22, 23, 24, 25, 26],
    at: [1.2741, 103.8262],
  },
  {
    name: 'The Quays',
    street: 'Mariners Walk',
    sector: '093',
    blocks: [101, 102, 103, 104],
    at: [1.2668, 103.8301],
  },
];

export const estates = {
  harbour: {
    code: 'HBS-FM',
    name: 'Harbourside Estate',
    client: 'council',
    kind: 'Facility',
    contract_sum: '4860000.00',
    description: 'Integrated facility management of the residential blocks and their common property.',
    term: [-420, 675],
    moves: ['Active'],
    zones: harbourZones,
  },
  lifts: {
    code: 'HBS-LM',
    name: 'Harbourside Lifts',
    client: 'council',
    kind: 'Lift',
    contract_sum: '1240000.00',
    description: 'Servicing, breakdown response and repairs for all passenger lifts.',
    term: [-300, 795],
    moves: ['Active'],
    zones: harbourZones,
  },
  northgate: {
    code: 'NGP-FM',
    name: 'Northgate Business Park',
    client: 'park',
    kind: 'Facility',
    contract_sum: '2150000.00',
    description: 'Mechanical, electrical and building upkeep of the office blocks.',
    term: [-200, 530],
    moves: ['Active'],
    zones: [
      {
        name: 'Northgate Campus',
        street: 'Innovation Crescent',
        sector: '738',
        blocks: [1, 3, 5, 7],
        at: [1.4412, 103.7868],
      },
    ],
  },
  marina: {
    code: 'MRV-FM',
    name: 'Marina View Residences',
    client: 'park',
    kind: 'Facility',
    contract_sum: '980000.00',
    description: 'Awarded. Handover from the developer is being prepared.',
    term: [45, 775],
    moves: [],
    zones: [],
  },
  orchid: {
    code: 'ORC-FM',
    name: 'Orchid Grove',
    client: 'council',
    kind: 'Facility',
    contract_sum: '640000.00',
    description: 'Ended when the precinct was handed over for redevelopment.',
    term: [-830, -100],
    moves: ['Active', 'Expired'],
    zones: [
      {
        name: 'Orchid Grove',
        street: 'Orchid Lane',
        sector: '541',
        blocks: [301, 302],
        at: [1.3921, 103.8921],
      },
    ],
  },
} satisfies Record<string, Estate>;

export type ContractKey = keyof typeof estates;

export const everyEstate = Object.entries(estates) as [ContractKey, Estate][];
