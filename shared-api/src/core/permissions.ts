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
  service_category: { section: 'Client contract', label: 'service categories' },
  sla: { section: 'Client contract', label: "a contract's SLAs and operating hours" },
  equipment: { section: 'Client contract', label: 'equipment' },
  sor: { section: 'Client contract', label: 'rates' },
  client_contract_program: { section: 'Client contract', label: 'maintenance programmes' },
  checklist_template: { section: 'Client contract', label: 'checklist templates' },
  fm_officer: { section: 'Client contract', label: 'the duties of FM officers' },
  client_staff: { section: 'Client contract', label: 'the duties of client staff' },
  fm_code: { section: 'Client contract', label: 'FM codes' },
  contact_site: { section: 'Client contract', label: 'site contacts' },
  supplier_contract_listing: { section: 'Supplier Contract', label: 'supplier contracts' },
  supplier_contract_info: { section: 'Supplier Contract', label: 'supplier contract details' },
  supplier_contract_service_category: { section: 'Supplier Contract', label: "a supplier's categories" },
  supplier_contract_property: { section: 'Supplier Contract', label: "a supplier's properties" },
  supplier_contract_equipment: { section: 'Supplier Contract', label: "a supplier's equipment" },
  supplier_contract_sor: { section: 'Supplier Contract', label: "a supplier's prices" },
  supplier_contract_program: { section: 'Supplier Contract', label: "a supplier's programmes" },
  supplier_contract_staff: { section: 'Supplier Contract', label: 'the duties of supplier staff' },
  supplier_contract_finance: { section: 'Supplier Contract', label: "a supplier's finance details" },
  maintenance_program: { section: 'Preventive Maintenance', label: 'maintenance programmes' },
  water_meter_listing: { section: 'Utilities', label: 'water meters' },
  water_reading_log: { section: 'Utilities', label: 'water readings' },
  electricity_meter_listing: { section: 'Utilities', label: 'electricity meters' },
  electricity_reading_log: { section: 'Utilities', label: 'electricity readings' },
  master_service_category: { section: 'Master Table', label: 'master service categories' },
  checklist_template_master: { section: 'Master Table', label: 'master checklist templates' },
  maintenance_standard: { section: 'Master Table', label: 'maintenance standards' },
  master_equipment_structure: { section: 'Master Table', label: 'the master equipment structure' },
  master_priority_set: { section: 'Master Table', label: 'master priority sets' },
  master_brands: { section: 'Master Table', label: 'brands' },
  operating_hours: { section: 'Master Table', label: 'master operating hours and public holidays' },
  vendor_linking: { section: 'Master Table', label: 'vendor links' },
  companies: { section: 'Accounts', label: 'companies' },
  user_duty: { section: 'Accounts', label: 'duties and teams' },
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
