import type { Programme } from '@precinct/shared-api/contracts';
import type { ListColumn } from '@precinct/shared-ui';

/** The columns of a list of programmes. `party` is what tells its rows apart: the supplier, say, or the contract. */
export function programmeColumns(party: keyof Programme): ListColumn<Programme>[] {
  return [
    { key: 'name', width: 190, grow: true },
    { key: party, width: 160, grow: true },
    {
      key: 'equipment_group',
      width: 200,
      grow: true,
      render: (row) => row.equipment_group ?? `Each ${row.property_type?.toLowerCase()}`,
    },
    { key: 'subject_count', width: 88 },
    { key: 'recurring_mode', width: 120, render: (row) => row.recurring_mode ?? 'As required' },
    { key: 'yearly_cost', width: 134 },
    { key: 'active', width: 80 },
  ];
}
