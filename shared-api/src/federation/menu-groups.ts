import type { MenuGroup } from './manifest';

/** Groups that several remotes fill. A remote may also bring a group of its own: the menu joins them by title. */
export const menuGroups = {
  approvals: { title: 'Approvals', order: 5 },
  cases: { title: 'Case Management', order: 10 },
  orders: { title: 'Work Order', order: 20 },
  maintenance: { title: 'Preventive Maintenance', order: 30 },
  lmu: { title: 'LMU Adhoc', order: 35 },
  contracts: { title: 'Client Contract', order: 40 },
  suppliers: { title: 'Supplier Contract', order: 50 },
  finance: { title: 'Finance', order: 60 },
  ledger: { title: 'Ledger', order: 62 },
  bank: { title: 'Bank', order: 64 },
  assessment: { title: 'Performance Assessment', order: 66 },
  utilities: { title: 'Utilities', order: 70 },
  masters: { title: 'Master Table', order: 80 },
  accounts: { title: 'Accounts', order: 85 },
  audit: { title: 'Audit Trail', order: 88 },
  system: { title: 'System Config', order: 90 },
  developer: { title: 'Developer', order: 95 },
} as const satisfies Record<string, MenuGroup>;
