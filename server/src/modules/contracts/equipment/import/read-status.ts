import type { EquipmentStatus } from '@precinct/shared-api/contracts';
import { plainWords } from '../../../../platform';

const WORDS: Record<EquipmentStatus, string[]> = {
  Active: ['Active', 'In service', 'In use', 'Operational', 'Running', 'Working', 'Installed'],
  'Out of Service': [
    'Out of service',
    'Inactive',
    'Down',
    'Faulty',
    'Under repair',
    'Sealed',
    'Work in progress',
    'Wk in prog',
  ],
  Retired: ['Retired', 'Dismantled', 'Removed', 'Deleted', 'Decommissioned', 'Disposed', 'Scrapped'],
  Replaced: ['Replaced'],
};

const STATUSES = new Map(
  Object.entries(WORDS).flatMap(([status, words]) =>
    words.map((word) => [plainWords(word), status as EquipmentStatus]),
  ),
);

/** The status that another register's word stands for, if it is one that we know. */
export const readStatus = (word: string): EquipmentStatus | undefined => STATUSES.get(plainWords(word));
