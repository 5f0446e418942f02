import { defineSearch, type Module } from '../../platform';
import { appVersionRoutes } from './app-versions';
import { addressRoutes } from './companies/addresses';
import { companyList, companyRoutes } from './companies/companies';
import { contactEmailRoutes } from './companies/contact-emails';
import { bulkDutyRoutes } from './duties/bulk-duties';
import { dutyRoutes } from './duties/duties';
import { holderRoutes } from './duties/duty-holders';
import { firstUserRoutes } from './first-user';
import { accessReportRoutes } from './roles/access-report';
import { roleRoutes } from './roles/roles';
import { teamRoutes } from './teams/teams';
import { superUserRoutes } from './users/super-users';
import { userAttachments } from './users/user-detail';
import { userList } from './users/user-list';
import { userRoutes } from './users/user-routes';

export { setUpLink } from './first-user';
export { recoverSuperUser } from './users/recover-super-user';
export { createStarterRoles, type StarterRole } from './roles/starter-roles';

export const adminModule: Module = {
  routes: [
    userRoutes,
    superUserRoutes,
    companyRoutes,
    addressRoutes,
    contactEmailRoutes,
    roleRoutes,
    accessReportRoutes,
    dutyRoutes,
    bulkDutyRoutes,
    holderRoutes,
    teamRoutes,
    appVersionRoutes,
    ...firstUserRoutes,
  ].flat(),
  attachmentOwners: [userAttachments],
  constraints: {
    organizations_name_key: { field: 'name', message: 'A company with this name already exists' },
    contact_emails_key: { field: 'email', message: 'The company has this address already' },
    roles_name_key: { field: 'name', message: 'A role with this name already exists' },
    teams_name_key: { field: 'name', message: 'A team with this name already exists' },
    users_email_key: { field: 'email', message: 'Someone has this email already. Give them a duty instead' },
    user_duties_user_id_contract_id_role_id_property_id_key: {
      field: 'role_id',
      message: 'They have this duty already',
    },
    app_versions_key: { field: 'app_version', message: 'This version is listed already' },
  },
  searches: [
    defineSearch(userList, {
      title: 'name',
      detail: ['email', 'organization'],
      text: ['name', 'email'],
      page: '/settings/users/{id}',
    }),
    defineSearch(companyList, {
      title: 'name',
      detail: ['uen'],
      text: ['name', 'uen'],
      page: '/settings/companies/{id}',
    }),
  ],
};
