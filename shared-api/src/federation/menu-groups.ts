import type { MenuGroup } from './manifest';

/** Groups that several remotes fill. A remote may also bring a group of its own: the menu joins them by title. */
export const menuGroups = {
  cases: { title: 'Case Management', order: 10 },
  orders: { title: 'Work Order', order: 20 },
  contracts: { title: 'Client Contract', order: 40 },
  finance: { title: 'Finance', order: 60 },
  system: { title: 'System Config', order: 90 },
  developer: { title: 'Developer', order: 95 },
} as const satisfies Record<string, MenuGroup>;
