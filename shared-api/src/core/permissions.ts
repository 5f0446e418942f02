export const standardActions = ['read', 'create', 'update', 'delete'] as const;

interface ModuleEntry {
  section: string;
  /** Completes "You may not view …". */
  label: string;
  /** Special allowances by key, each completing "You may not …". */
  allowances?: Record<string, string>;
}

/** The modules that a role can be given. An area adds its own as it gains screens. */
export const permissionModules = {
  client_contract_listing: { section: 'Client contract', label: 'client contracts' },
  contractinfo: { section: 'Client contract', label: 'contract details' },
  properties: { section: 'Client contract', label: 'properties' },
  case_management: {
    section: 'Case Management',
    label: 'cases',
    allowances: { allow_cancel_case: 'cancel a case' },
  },
  order: {
    section: 'Work Order',
    label: 'work orders',
    allowances: { allow_supplier_create_order: 'create a work order as a supplier' },
  },
  ap_invoice: {
    section: 'Finance',
    label: 'AP invoices',
    allowances: { allow_invoice_completed_order: 'invoice an order that is completed but not yet verified' },
  },
  users: { section: 'System Config', label: 'users' },
  import_logs: { section: 'System Config', label: 'import logs' },
} as const satisfies Record<string, ModuleEntry>;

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
  const { allowances = {} }: ModuleEntry = permissionModules[module];
  return [...standardActions, ...Object.keys(allowances)].map(
    (action) => `${module}:${action}` as Permission,
  );
}

/** The permission in words: `order:update` is "update work orders". */
export function describePermission(permission: Permission): string {
  const [module, action] = permission.split(':') as [PermissionModule, string];
  const { label, allowances }: ModuleEntry = permissionModules[module];
  return allowances?.[action] ?? `${action === 'read' ? 'view' : action} ${label}`;
}
