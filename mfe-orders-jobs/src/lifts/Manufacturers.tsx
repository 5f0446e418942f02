import { type DashboardFigure, equals, type InputOf } from '@precinct/shared-api';
import { liftsApi } from '@precinct/shared-api/lifts';
import { useApi } from '@precinct/shared-auth';
import { listAddress } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { FilterFigures } from '../dashboard/FilterFigures';
import { LIFTS } from './lift-address';

export function Manufacturers(params: InputOf<typeof liftsApi.manufacturers>): ReactNode {
  const { data } = useApi(liftsApi.manufacturers, params, { keepPrevious: true });
  if (!data?.total) return null;
  const all = data.items.reduce((sum, { total }) => sum + total, 0);
  const each = data.items.map(({ name, total }): DashboardFigure => ({
    label: name ?? 'No manufacturer',
    value: String(total),
    filter: { manufacturer: name ? equals(name) : { type: 'null' } },
  }));
  return (
    <FilterFigures
      label="Lifts by manufacturer"
      figures={[{ label: 'All', value: String(all), filter: {} }, ...each]}
      link={(filter) => listAddress(LIFTS, filter)}
    />
  );
}
