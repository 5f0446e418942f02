import type { Sla } from '@precinct/shared-api/contracts';
import { formatMinutes, type ListColumn } from '@precinct/shared-ui';

const time = (key: 'respond_minutes' | 'attend_minutes' | 'complete_minutes'): ListColumn<Sla> => ({
  key,
  width: 136,
  render: (sla) => formatMinutes(sla[key]),
});

export const slaColumns: ListColumn<Sla>[] = [
  { key: 'priority_name', width: 116 },
  {
    key: 'service_category',
    width: 130,
    grow: true,
    render: (sla) => sla.service_category ?? <span className="soft">Any</span>,
  },
  time('respond_minutes'),
  time('attend_minutes'),
  time('complete_minutes'),
  { key: 'operating_hours', width: 130, grow: true },
  { key: 'active', width: 80 },
];
