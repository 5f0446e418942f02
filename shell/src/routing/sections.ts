import type { IconName } from '@precinct/shared-ui/base';

export interface Section {
  path: string;
  title: string;
  description: string;
  icon: IconName;
}

const OPERATIONS: Section = {
  path: '/v2',
  title: 'Operations',
  description: 'Contracts, work orders and finance',
  icon: 'work',
};

export const SUPPLIER_PORTAL: Section = {
  path: '/supplier-portal',
  title: 'Supplier portal',
  description: "Your company's orders",
  icon: 'supplier',
};

/** A page is in a section when its address starts with the section's. */
export const sections: Section[] = [
  OPERATIONS,
  { path: '/case', title: 'Helpdesk', description: 'Cases and their follow-up', icon: 'helpdesk' },
  {
    path: '/approvals',
    title: 'Approvals',
    description: 'Documents that wait for a decision',
    icon: 'check',
  },
  { path: '/settings', title: 'Settings', description: 'Users, logs and the installation', icon: 'settings' },
  SUPPLIER_PORTAL,
];

export function sectionOf(path: string): Section | undefined {
  return sections.find((section) => `${path}/`.startsWith(`${section.path}/`));
}

export const homeSection = (isSupplier: boolean): Section => (isSupplier ? SUPPLIER_PORTAL : OPERATIONS);
export const homePath = (isSupplier: boolean): string => `${homeSection(isSupplier).path}/dashboard`;
export const inEverySection = (page: string): [string, ...string[]] =>
  sections.map(({ path }) => `${path}/${page}`) as [string, ...string[]];
