import { type ModuleEntry, permissionModules, standardActions } from './permission-modules';

const SET_UP_SECTIONS = [
  'Client contract',
  'Supplier Contract',
  'Preventive Maintenance',
  'Utilities',
  'Master Table',
  'Finance',
  'Bank Integration',
];

type Modules = typeof permissionModules;
export type PermissionModule = keyof Modules;

type AllowanceOf<Entry> = Entry extends { allowances: infer Allowances } ? keyof Allowances & string : never;

/** `module:action` or `module:allowance`, such as `order:read`. */
export type Permission = {
  [
    Module in PermissionModule
  ]: `${Module}:${(typeof standardActions)[number] | AllowanceOf<Modules[Module]>}`;
}[PermissionModule];

export function permissionsOf(module: PermissionModule): Permission[] {
  const { actions = standardActions, allowances = {} }: ModuleEntry = permissionModules[module];
  return [...actions, ...Object.keys(allowances)].map((action) => `${module}:${action}` as Permission);
}

/** The permission in words: `order:update` is "update work orders". */
export function describePermission(permission: Permission): string {
  const [module, action] = permission.split(':') as [PermissionModule, string];
  const { label, allowances }: ModuleEntry = permissionModules[module];
  return allowances?.[action] ?? `${action === 'read' ? 'view' : action} ${label}`;
}

/** A role's stored permissions, less what `order:read_only` or its like sets aside: all of that module but reading. */
export function permissionsInForce(stored: readonly string[]): Permission[] {
  const readOnly = stored
    .filter((one) => one.endsWith(':read_only'))
    .map((one) => one.replace('read_only', ''));
  return stored.filter(
    (one) => one.endsWith(':read') || !readOnly.some((module) => one.startsWith(module)),
  ) as Permission[];
}

/** Whatever role a supplier or a tenant is given, they change neither the terms that they work under nor the books. */
export function setsUpEstate(permission: Permission): boolean {
  const [module, action] = permission.split(':') as [PermissionModule, string];
  const { section, isWork }: ModuleEntry = permissionModules[module];
  return action !== 'read' && !isWork && SET_UP_SECTIONS.includes(section);
}

export const everyPermission: Permission[] = (Object.keys(permissionModules) as PermissionModule[]).flatMap(
  permissionsOf,
);
