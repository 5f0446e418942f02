export const standardActions = ['read', 'create', 'update', 'delete'] as const;

export interface ModuleEntry {
  section: string;
  /** Completes "You may not view …". */
  label: string;
  /** Those that guard something, where that is not all four. */
  actions?: readonly (typeof standardActions)[number][];
  /** A role can hold its `read_only` flag, which sets the role's other permissions on it aside. */
  canBeReadOnly?: boolean;
  /** Special allowances by key, each completing "You may not …". */
  allowances?: Record<string, string>;
  /** It is in a section that sets the estate up, yet it is work that suppliers do too. */
  isWork?: boolean;
}

/** The modules that a role can be given. */
export const permissionModules = {
  client_contract_listing: {
    section: 'Client contract',
    label: 'client contracts',
    actions: ['read', 'create', 'delete'],
  },
  contractinfo: { section: 'Client contract', label: 'contract details', actions: ['read', 'update'] },
  properties: { section: 'Client contract', label: 'properties' },
  service_category: { section: 'Client contract', label: 'service categories' },
  sla: { section: 'Client contract', label: "a contract's SLAs and operating hours" },
  equipment: { section: 'Client contract', label: 'equipment' },
  sor: { section: 'Client contract', label: 'rates' },
  client_contract_program: { section: 'Client contract', label: "a contract's programmes" },
  checklist_template: { section: 'Client contract', label: 'checklist templates' },
  fm_officer: { section: 'Client contract', label: 'the duties of FM officers' },
  client_staff: { section: 'Client contract', label: 'the duties of client staff' },
  fm_code: { section: 'Client contract', label: 'FM codes' },
  contact_site: { section: 'Client contract', label: 'site contacts' },
  approval: { section: 'Client contract', label: "a contract's approval routes" },
  config_notification: { section: 'Client contract', label: "a contract's notifications" },
  case_settings: { section: 'Client contract', label: "a contract's case settings" },
  email_settings: { section: 'Client contract', label: "a contract's email settings" },
  tenant_site: { section: 'Client contract', label: 'tenant sites' },
  supplier_contract_listing: { section: 'Supplier Contract', label: 'supplier contracts' },
  supplier_contract_info: { section: 'Supplier Contract', label: 'supplier contract details' },
  supplier_contract_service_category: {
    section: 'Supplier Contract',
    label: "a supplier's categories",
    actions: ['read', 'create', 'delete'],
  },
  supplier_contract_property: {
    section: 'Supplier Contract',
    label: "a supplier's properties",
    actions: ['read', 'create', 'delete'],
  },
  supplier_contract_equipment: {
    section: 'Supplier Contract',
    label: "a supplier's equipment",
    actions: ['read'],
  },
  supplier_contract_sor: { section: 'Supplier Contract', label: "a supplier's prices" },
  supplier_contract_program: {
    section: 'Supplier Contract',
    label: "a supplier's programmes",
    actions: ['read'],
  },
  supplier_contract_staff: { section: 'Supplier Contract', label: 'the duties of supplier staff' },
  supplier_contract_finance: { section: 'Supplier Contract', label: "a supplier's finance details" },
  supplier_contract_approval: { section: 'Supplier Contract', label: "a supplier's approval routes" },
  supplier_sftp: { section: 'Supplier Contract', label: "suppliers' SFTP servers" },
  maintenance_program: { section: 'Preventive Maintenance', label: 'maintenance programmes' },
  maintenance_schedule: { section: 'Preventive Maintenance', label: 'maintenance schedules' },
  project_listing: { section: 'Preventive Maintenance', label: 'projects' },
  job_list: {
    section: 'Preventive Maintenance',
    label: 'jobs',
    isWork: true,
    allowances: {
      allow_endorse_job: 'endorse a job and its checklists',
      allow_verify_job: 'verify a job',
      allow_edit_completed_job: 'edit a job that is completed or verified',
      allow_supplier_assign_job: "assign a job to a supplier's own staff",
    },
  },
  joblist_soft_fm: { section: 'Preventive Maintenance', label: 'soft-FM jobs', isWork: true },
  issue_register: {
    section: 'Preventive Maintenance',
    label: 'issues',
    actions: ['read', 'update'],
    isWork: true,
  },
  lift_inspection_scheduling: {
    section: 'Preventive Maintenance',
    label: 'lift inspections',
    actions: ['read', 'create'],
  },
  parts_replacement: { section: 'Preventive Maintenance', label: 'part replacements' },
  safety_inspection: { section: 'Preventive Maintenance', label: 'safety inspections', isWork: true },
  drone_inspection: { section: 'Preventive Maintenance', label: 'drone inspections' },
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
  approval_template: { section: 'Master Table', label: 'approval templates' },
  vendor_linking: { section: 'Master Table', label: 'vendor links' },
  master_case_requestor_type: { section: 'Master Table', label: 'master requestor types' },
  master_notification_template: { section: 'Master Table', label: 'master notification templates' },
  master_notification_event_trigger: { section: 'Master Table', label: 'event triggers', actions: ['read'] },
  master_notification_parameter: {
    section: 'Master Table',
    label: 'notification parameters',
    actions: ['read'],
  },
  reference_table: { section: 'Master Table', label: 'reference tables' },
  users: {
    section: 'Accounts',
    label: 'users',
    allowances: {
      allow_show_all_users: 'see the users of every contract',
      allow_modify_mfa: "reset another user's two-factor authentication",
    },
  },
  roles: { section: 'Accounts', label: 'roles' },
  users_access_report: { section: 'Accounts', label: 'the user access report', actions: ['read'] },
  companies: { section: 'Accounts', label: 'companies' },
  user_duty: { section: 'Accounts', label: 'duties and teams' },
  case_management: {
    section: 'Case Management',
    label: 'cases',
    allowances: {
      allow_cancel_case: 'cancel a case',
      allow_amend_closed_case: 'amend the details and activities of a closed case',
      allow_manual_activity_log: "write in a case's activity log",
    },
  },
  email_management: {
    section: 'Email Management',
    label: 'emails',
    actions: ['read', 'create', 'update'],
    allowances: { assign_email: 'assign emails', being_assign_email: 'be assigned emails' },
  },
  old_case_management: {
    section: 'Old Case Management',
    label: 'old cases',
    actions: ['read', 'create', 'delete'],
  },
  case_hot_button: {
    section: 'Case Management',
    label: 'hot-button cases',
    allowances: { allow_change_status: 'change the status of a hot-button case' },
  },
  nlt_property: { section: 'Case Management', label: 'NLT properties and covered sites' },
  nlt_escalation: { section: 'Case Management', label: 'NLT escalations, mailing lists and addresses' },
  order: {
    section: 'Work Order',
    label: 'work orders',
    canBeReadOnly: true,
    allowances: {
      allow_supplier_create_order: 'create a work order as a supplier',
      allow_supplier_add_delivery: 'add a delivery order as a supplier',
      allow_manual_activity_log: "write in a work order's activity log",
    },
  },
  lmu_approval_request: {
    section: 'LMU Adhoc',
    label: 'LMU approval requests',
    allowances: { allow_view_menu: 'see the LMU Adhoc menu' },
  },
  lmu_defect_report: { section: 'LMU Adhoc', label: 'defect reports' },
  lmu_notification: { section: 'LMU Adhoc', label: 'LMU notifications', actions: ['read', 'create'] },
  lmu_address_book: { section: 'LMU Adhoc', label: 'the LMU address book' },
  batch_submission: {
    section: 'LMU Adhoc',
    label: 'batch submissions',
    actions: ['read', 'create', 'update'],
  },
  incoming_documents: {
    section: 'LMU Adhoc',
    label: 'incoming documents',
    actions: ['read', 'create'],
    allowances: {
      allow_accept: 'accept incoming documents',
      allow_reject: 'reject incoming documents',
      allow_endorse: 'endorse DORJs',
    },
  },
  supplier_account: {
    section: 'LMU Adhoc',
    label: "a supplier's own invoices and payments",
    actions: ['read'],
  },
  ap_invoice: {
    section: 'Finance',
    label: 'AP invoices',
    allowances: { allow_invoice_completed_order: 'invoice an order that is completed but not yet verified' },
  },
  payment_voucher: { section: 'Finance', label: 'payment vouchers' },
  credit_note: { section: 'Finance', label: 'credit notes' },
  offset_document: { section: 'Finance', label: 'offsets' },
  liquidated_damages: { section: 'Finance', label: 'liquidated damages' },
  misc_expenses: { section: 'Finance', label: 'expenses' },
  budget: { section: 'Finance', label: 'budgets' },
  general_ledger: {
    section: 'Finance',
    label: 'the ledger',
    allowances: { allow_close_period: 'close or reopen a month' },
  },
  chart_of_account: { section: 'Finance', label: 'the chart of accounts' },
  master_gl_account: { section: 'Finance', label: 'master and contract GL accounts' },
  posting_rules: { section: 'Finance', label: 'posting rules' },
  navision_file_listing: { section: 'Finance', label: 'accounting exports' },
  navision_file_config: { section: 'Finance', label: 'the configuration of accounting exports' },
  navision_cronjob_setting: {
    section: 'Finance',
    label: 'the schedule of accounting exports',
    actions: ['read', 'update'],
  },
  mapping_report: { section: 'Finance', label: 'the mapping report', actions: ['read'] },
  tax_and_versioning: { section: 'Finance', label: 'tax codes' },
  performance_assessment: {
    section: 'Finance',
    label: 'performance assessments',
    allowances: { allow_finalise_assessment: 'make the final report of an assessment' },
  },
  uob_payment: { section: 'Bank Integration', label: 'payment files', actions: ['read', 'create', 'update'] },
  uob_transactions: {
    section: 'Bank Integration',
    label: 'bank transactions',
    actions: ['read', 'create', 'update'],
  },
  uob_notifications: {
    section: 'Bank Integration',
    label: 'bank notifications',
    actions: ['read', 'update'],
  },
  uob_generate_qr: { section: 'Bank Integration', label: 'PayNow codes', actions: ['read', 'create'] },
  bank_account_change: {
    section: 'Bank Integration',
    label: 'changes to bank accounts',
    actions: ['read', 'update'],
  },
  password_management: { section: 'System Config', label: 'the sign-in rules', actions: ['read', 'update'] },
  web_column_setting: {
    section: 'System Config',
    label: 'default column settings',
    actions: ['read', 'update', 'delete'],
  },
  table_purging: { section: 'System Config', label: 'log tables', actions: ['read', 'delete'] },
  app_token: { section: 'Developer', label: 'app tokens' },
  mobile_app_versioning: { section: 'Developer', label: 'app versions' },
  audit_trail: {
    section: 'Audit Trail',
    label: 'the audit trail',
    actions: ['read'],
    allowances: {
      allow_can_view_audit_trail_user_info: 'view the trail of changes to users',
      allow_can_view_audit_trail_user_activities: 'view the trail of sign-ins',
      allow_can_view_audit_trail_role_setup: 'view the trail of changes to roles',
      allow_can_view_audit_trail_duty_assignment: 'view the trail of duties',
    },
  },
  import_logs: { section: 'System Config', label: 'import logs', actions: ['read'] },
} as const satisfies Record<string, ModuleEntry>;
