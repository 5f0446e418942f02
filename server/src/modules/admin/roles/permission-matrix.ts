import {
  describePermission,
  everyPermission,
  type ModuleEntry,
  type Permission,
  type PermissionModule,
  permissionModules,
  permissionsOf,
  standardActions,
} from '@precinct/shared-api';
import type { PermissionSection } from '@precinct/shared-api/admin';

const SECTIONS = [
  'Client contract',
  'Supplier Contract',
  'Work Order',
  'Preventive Maintenance',
  'Old Case Management',
  'Email Management',
  'Case Management',
  'Finance',
  'Accounts',
  'Utilities',
  'Master Table',
  'Developer',
  'System Config',
  'LMU Adhoc',
  'Audit Trail',
  'Bank Integration',
] satisfies (typeof permissionModules)[PermissionModule]['section'][];

const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const permissionMatrix: PermissionSection[] = SECTIONS.map((title) => ({
  title,
  modules: Object.entries<ModuleEntry>(permissionModules)
    .filter(([, { section }]) => section === title)
    .map(([key, { label, actions = standardActions, allowances = {}, canBeReadOnly }]) => ({
      key,
      label: sentence(label),
      actions: [...actions],
      allowances: Object.entries(allowances).map(([name, words]) => ({
        key: `${key}:${name}`,
        label: sentence(words),
      })),
      restrictions: canBeReadOnly
        ? [{ key: `${key}:read_only`, label: `Only view ${label}, whatever else is ticked` }]
        : [],
    })),
}));

export interface RoleFlag {
  label: string;
  /** What someone must hold to switch it on or off. */
  takes: Permission[];
}

/** All that a role can store, by key. */
export const roleFlags = new Map<string, RoleFlag>([
  ...everyPermission.map((key): [string, RoleFlag] => [
    key,
    { label: sentence(describePermission(key)), takes: [key] },
  ]),
  ...permissionMatrix
    .flatMap(({ modules }) => modules)
    .flatMap((module) =>
      module.restrictions.map(({ key, label }): [string, RoleFlag] => [
        key,
        { label, takes: permissionsOf(module.key as PermissionModule) },
      ]),
    ),
]);
