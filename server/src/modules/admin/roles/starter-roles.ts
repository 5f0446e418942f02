import {
  type Permission,
  type PermissionModule,
  permissionModules,
  permissionsOf,
} from '@precinct/shared-api';
import { insertRecord, type SystemContext } from '../../../platform';
import { setPermissions } from './set-permissions';

const everyModule = Object.keys(permissionModules) as PermissionModule[];
const all = (...modules: PermissionModule[]): Permission[] => modules.flatMap(permissionsOf);
const read = (...modules: PermissionModule[]): Permission[] =>
  modules.map((module) => `${module}:read` as const);
const inSections = (...sections: string[]): PermissionModule[] =>
  everyModule.filter((module) => sections.includes(permissionModules[module].section));
const estate = read('client_contract_listing', 'contractinfo', 'properties');
const site = read('equipment', 'service_category', 'sla', 'contact_site');
const prices = read(
  'sor',
  'fm_code',
  'supplier_contract_listing',
  'supplier_contract_info',
  'supplier_contract_sor',
);
const finance = [...estate, ...prices, ...read('supplier_contract_finance', 'vendor_linking', 'job_list')];

const books = inSections('Finance', 'Bank Integration');
const lmu = inSections('LMU Adhoc').filter((module) => module !== 'supplier_account');
const fieldWork: Permission[] = [
  ...read('order', 'job_list', 'issue_register'),
  'order:update',
  'job_list:update',
  'issue_register:update',
];

const supplierOffice: Permission[] = [
  ...fieldWork,
  'order:allow_supplier_add_delivery',
  'job_list:allow_endorse_job',
  'job_list:allow_supplier_assign_job',
  'safety_inspection:read',
  'safety_inspection:update',
  ...read('supplier_account', 'parts_replacement', 'batch_submission', 'incoming_documents'),
  ...all('lmu_approval_request', 'lmu_defect_report').filter(
    (permission) => permission !== 'lmu_approval_request:allow_view_menu',
  ),
  'batch_submission:create',
  'incoming_documents:create',
  'supplier_account:allow_dispute_damages',
  'maintenance_claim:read',
  'maintenance_claim:create',
];

const starterRoles = {
  Administrator: all(...everyModule),
  'Contract Manager': [
    ...all(
      ...inSections(
        'Client contract',
        'Supplier Contract',
        'Preventive Maintenance',
        'Utilities',
        'Master Table',
      ),
    ),
    ...all(...inSections('Case Management', 'Email Management', 'Old Case Management'), 'order', ...lmu),
    ...all('budget', 'performance_assessment', 'liquidated_damages', 'maintenance_claim'),
    ...read('ap_invoice', 'payment_voucher', 'credit_note', 'offset_document', 'misc_expenses'),
    ...read('users', 'companies', 'import_logs'),
    'companies:create',
    'users:create',
    'audit_trail:read',
  ],
  'FM Officer': [
    ...estate,
    ...site,
    ...read('sor', 'client_contract_program', 'maintenance_program', 'checklist_template'),
    ...read('water_meter_listing', 'electricity_meter_listing'),
    ...all('case_management', 'case_hot_button', 'water_reading_log', 'electricity_reading_log').filter(
      (permission) => permission !== 'case_management:allow_amend_closed_case',
    ),
    ...read('old_case_management', 'email_management', 'nlt_property', 'nlt_escalation', 'tenant_site'),
    'email_management:create',
    'email_management:update',
    'email_management:being_assign_email',
    ...all('maintenance_schedule', 'project_listing', 'job_list', 'joblist_soft_fm', 'issue_register'),
    ...all('lift_inspection_scheduling', 'parts_replacement', 'safety_inspection', 'drone_inspection'),
    ...all('lift_compliance').filter((permission) => permission !== 'lift_compliance:allow_set_lift_rules'),
    ...read('budget', 'performance_assessment', 'liquidated_damages', 'maintenance_claim'),
    'performance_assessment:update',
    ...all(...lmu),
    'equipment:update',
    'order:read',
    'order:create',
    'order:update',
    'order:delete',
    'order:allow_manual_activity_log',
  ],
  Helpdesk: [
    ...estate,
    ...site,
    'case_management:read',
    'case_management:create',
    'case_management:update',
    'case_management:allow_manual_activity_log',
    ...all('email_management'),
    ...read('old_case_management', 'case_hot_button', 'nlt_property', 'nlt_escalation', 'tenant_site'),
    'case_hot_button:create',
    'case_hot_button:update',
    ...read('order', 'job_list', 'issue_register'),
  ],
  'Finance Officer': [
    ...finance,
    ...all(...books.filter((module) => module !== 'performance_assessment')).filter(
      (permission) => permission !== 'ap_invoice:allow_invoice_completed_order',
    ),
    ...read('order', 'performance_assessment', 'import_logs'),
    'supplier_contract_finance:update',
    ...read('lmu_approval_request', 'batch_submission', 'incoming_documents'),
    'batch_submission:create',
    'batch_submission:update',
    'incoming_documents:allow_accept',
    'incoming_documents:allow_reject',
    'lmu_approval_request:allow_view_menu',
  ],
  'Finance Approver': [
    ...finance,
    ...read('order', 'lmu_approval_request', 'incoming_documents', ...books),
    'bank_account_change:update',
  ],
  Auditor: [
    ...read(...everyModule.filter((module) => module !== 'app_token')),
    ...all('audit_trail'),
    'users:allow_show_all_users',
    'lmu_approval_request:allow_view_menu',
  ],
  'Supplier Admin': supplierOffice,
  'Supplier Manager': [
    ...supplierOffice,
    'order:create',
    'order:delete',
    'order:allow_supplier_create_order',
  ],
  Technician: [...fieldWork, 'lmu_defect_report:read', 'lmu_defect_report:create'],
  Tenant: ['case_management:read', 'case_management:create'],
} satisfies Record<string, Permission[]>;

export type StarterRole = keyof typeof starterRoles;

const descriptions: Record<StarterRole, string> = {
  Administrator: 'Everything, on the contracts where it is given',
  'Contract Manager': 'Sets up an estate and its suppliers, and oversees the work',
  'FM Officer': 'Runs cases, orders and jobs from day to day',
  Helpdesk: 'Logs cases and answers mail',
  'Finance Officer': 'Books invoices, prepares payments and keeps the ledger',
  'Finance Approver': 'Reads the books and approves what finance prepares',
  Auditor: 'Reads everything, and changes nothing',
  'Supplier Admin': "A supplier's office: its orders, jobs, requests and invoices",
  'Supplier Manager': "A supplier's office that may also raise its own orders",
  Technician: "Carries out a supplier's jobs and orders",
  Tenant: 'Reports faults and follows their own cases',
};

/** The roles that a new installation begins with, and their ids. */
export async function createStarterRoles(ctx: SystemContext): Promise<Record<StarterRole, number>> {
  const ids: Record<string, number> = {};
  for (const [name, permissions] of Object.entries<Permission[]>(starterRoles)) {
    const role = await insertRecord(ctx, 'roles', { name, description: descriptions[name as StarterRole] });
    await setPermissions(ctx, role, [], permissions);
    ids[name] = role.id;
  }
  return ids;
}
