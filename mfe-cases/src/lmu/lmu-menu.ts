import { type MenuPlace, menuGroups } from '@precinct/shared-api/federation';

export const lmuMenu = (order: number, icon: string): MenuPlace => ({
  group: menuGroups.lmu,
  order,
  icon,
  access: 'lmu_approval_request:allow_view_menu',
});
