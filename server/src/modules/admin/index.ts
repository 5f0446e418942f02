import type { Module } from '../../platform';
import { companyRoutes } from './companies/companies';
import { dutyRoutes } from './duties/duties';
import { teamRoutes } from './teams/teams';
import { userRoutes } from './users/user-routes';

export { createStarterRoles, type StarterRole } from './roles/starter-roles';

export const adminModule: Module = {
  routes: [...userRoutes, ...companyRoutes, ...dutyRoutes, ...teamRoutes],
  constraints: {
    organizations_name_key: { field: 'name', message: 'A company with this name already exists' },
    teams_name_key: { field: 'name', message: 'A team with this name already exists' },
    users_email_key: { field: 'email', message: 'Someone has this email already. Give them a duty instead' },
    user_duties_user_id_contract_id_role_id_property_id_key: {
      field: 'role_id',
      message: 'They have this duty already',
    },
  },
};
