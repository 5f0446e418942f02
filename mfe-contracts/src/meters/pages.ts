import type { Permission } from '@precinct/shared-api';
import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import type { Utility } from '@precinct/shared-api/meters';
import { meterListAddress, readingListAddress } from './meter-addresses';

function utilityPages(utility: Utility, order: number): PageDefinition[] {
  const name = utility === 'Water' ? 'water' : 'electricity';
  const meters = meterListAddress(utility);
  const access: Permission = `${name}_meter_listing:read`;
  return [
    {
      paths: [meters],
      title: `${utility} meters`,
      access,
      menu: { group: menuGroups.utilities, order, icon: name },
      load: () => import('./MeterListPage'),
    },
    {
      paths: [`${meters}/:id`],
      title: `${utility} meter`,
      access,
      parent: meters,
      load: () => import('./MeterPage'),
    },
    {
      paths: [readingListAddress(utility)],
      title: `${utility} readings`,
      access: `${name}_reading_log:read`,
      menu: { group: menuGroups.utilities, order: order + 5, icon: 'meter' },
      load: () => import('./readings/ReadingListPage'),
    },
  ];
}

export const meterPages: PageDefinition[] = [
  ...utilityPages('Water', 10),
  ...utilityPages('Electricity', 20),
];
