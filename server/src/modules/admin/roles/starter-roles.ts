import {
  type Permission,
  type PermissionModule,
  permissionModules,
  permissionsOf,
} from '@precinct/shared-api';
import { insertRecord, type SystemContext } from '../../../platform';

const everyModule = Object.keys(permissionModules) as PermissionModule[];
const all = (...modules: PermissionModule[]): Permission[] => modules.flatMap(permissionsOf);
const read = (...modules: PermissionModule[]): Permission[] =>
  modules.map((module) => `${module}:read` as const);
const estate = read('client_contract_listing', 'contractinfo', 'properties');

const starterRoles = {
  Administrator: all(...everyModule),
  'Contract Manager': [
    ...all('client_contract_listing', 'contractinfo', 'properties', 'case_management', 'order'),
    ...read('ap_invoice', 'users', 'import_logs'),
  ],
  'FM Officer': [...estate, ...all('case_management'), 'order:read', 'order:create', 'order:update'],
  Helpdesk: [
    ...estate,
    'case_management:read',
    'case_management:create',
    'case_management:update',
    'order:read',
  ],
  'Finance Officer': [
    ...estate,
    'order:read',
    'ap_invoice:read',
    'ap_invoice:create',
    'ap_invoice:update',
    'ap_invoice:delete',
  ],
  'Finance Approver': [...estate, ...read('order', 'ap_invoice')],
  Auditor: read(...everyModule),
  'Supplier Admin': ['order:read', 'order:update'],
  Technician: ['order:read', 'order:update'],
  Tenant: ['case_management:read', 'case_management:create'],
} satisfies Record<string, Permission[]>;

export type StarterRole = keyof typeof starterRoles;

/** The roles that a new installation begins with, and their ids. */
export async function createStarterRoles(ctx: SystemContext): Promise<Record<StarterRole, number>> {
  const ids: Record<string, number> = {};
  for (const [name, permissions] of Object.entries<Permission[]>(starterRoles)) {
    const { id } = await insertRecord(ctx, 'roles', { name });
    await ctx.db
      .insertInto('role_permissions')
      .values(permissions.map((permission) => ({ role_id: id, permission })))
      .execute();
    ids[name] = id;
  }
  return ids;
}
