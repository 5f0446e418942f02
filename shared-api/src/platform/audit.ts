import { z } from 'zod';
import {
  column,
  type ExportEndpoint,
  exportEndpoint,
  field,
  type ListEndpoint,
  listEndpoint,
  type Permission,
} from '../core';

/** Each entry is in one trail, and each trail has a permission of its own. */
export const auditTrails = {
  general: 'audit_trail:read',
  userInfo: 'audit_trail:allow_can_view_audit_trail_user_info',
  userActivities: 'audit_trail:allow_can_view_audit_trail_user_activities',
  roles: 'audit_trail:allow_can_view_audit_trail_role_setup',
  duties: 'audit_trail:allow_can_view_audit_trail_duty_assignment',
} as const satisfies Record<string, Permission>;

export type AuditTrail = keyof typeof auditTrails;

const row = z.object({
  id: column.id(),
  at: column.instant('When'),
  user_id: column.id().nullable(),
  user_name: column.text('Who'),
  action: column.text('Action'),
  table_name: column.text(),
  record_id: column.id().nullable(),
  record_type: column.text('Kind of record'),
  record: column.text('Record').nullable(),
  contract_id: column.id().nullable(),
  contract_name: column.text('Contract').nullable(),
  summary: column.text('Changes').nullable(),
  /** A record that a value refers to has the name that it had at the time. */
  changes: z.array(
    z.object({ field: z.string(), before: z.string().nullable(), after: z.string().nullable() }),
  ),
});

export type AuditEntry = z.output<typeof row>;

const listing = {
  noun: ['entry', 'entries'],
  row,
  defaultSort: { column: 'at', direction: 'desc' },
} as const;

export interface TrailEndpoints {
  list: ListEndpoint<AuditEntry>;
  export: ExportEndpoint;
}

function trail(
  name: AuditTrail,
  noun: string,
  path: `/${string}`,
  exportPath = `${path}/export`,
): TrailEndpoints {
  const list = listEndpoint(`GET ${path}`, {
    ...listing,
    noun: [`${noun} entry`, `${noun} entries`],
    access: auditTrails[name],
  });
  return { list, export: { ...exportEndpoint(list), path: exportPath } };
}

const AUDIT = '/api/audit-trail';

export const auditApi = {
  general: trail('general', 'audit', AUDIT),
  userInfo: trail('userInfo', 'user info', `${AUDIT}/user-info`, `${AUDIT}/export-user-info`),
  userActivities: trail(
    'userActivities',
    'user activity',
    `${AUDIT}/user-activity-logs`,
    `${AUDIT}/export-user-activity-logs`,
  ),
  roles: trail('roles', 'role setup', `${AUDIT}/roles`),
  duties: trail('duties', 'duty assignment', `${AUDIT}/duty-assignment`),
} satisfies Record<AuditTrail, TrailEndpoints>;

/** The entries of one record and of its parts, such as an order's lines, from each trail that the caller may read. */
export const recordHistory = listEndpoint(`GET ${AUDIT}/history`, {
  ...listing,
  access: auditTrails.general,
  alsoOpenTo: [auditTrails.userInfo, auditTrails.userActivities, auditTrails.roles, auditTrails.duties],
  params: z.object({ of_table: field.text(63), of_id: field.id }),
  defaultLimit: 25,
});
