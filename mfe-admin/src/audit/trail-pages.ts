import type { Permission } from '@precinct/shared-api';
import type { AuditTrail } from '@precinct/shared-api/platform';

interface TrailPage {
  path: string;
  title: string;
  access: Permission;
  icon: string;
}

/** The remote's table is built from this, so it takes only types from the API and loads none of it. */
export const trailPages: Record<AuditTrail, TrailPage> = {
  general: { path: 'audit-trail', title: 'Audit trail', access: 'audit_trail:read', icon: 'clock' },
  userInfo: {
    path: 'audit-trail-user-info',
    title: 'User info trail',
    access: 'audit_trail:allow_can_view_audit_trail_user_info',
    icon: 'user',
  },
  userActivities: {
    path: 'audit-trail-user-activities',
    title: 'User activity trail',
    access: 'audit_trail:allow_can_view_audit_trail_user_activities',
    icon: 'lock',
  },
  roles: {
    path: 'audit-trail-role',
    title: 'Role setup trail',
    access: 'audit_trail:allow_can_view_audit_trail_role_setup',
    icon: 'shield',
  },
  duties: {
    path: 'audit-duty-assignment',
    title: 'Duty assignment trail',
    access: 'audit_trail:allow_can_view_audit_trail_duty_assignment',
    icon: 'work',
  },
};
