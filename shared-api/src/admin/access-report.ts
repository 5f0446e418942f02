import { z } from 'zod';
import { column, type ExportEndpoint, exportEndpoint, field, listEndpoint } from '../core';

/** One for each duty and each module in which its role has something. A super user has one for every module. */
const row = z.object({
  id: column.id(),
  user_id: column.id(),
  user_name: column.text('User'),
  email: column.text('Email'),
  organization: column.text('Company'),
  active: column.boolean('Can sign in'),
  contract_id: column.id().nullable(),
  contract_name: column.text('Contract'),
  role_id: column.id().nullable(),
  role_name: column.text('Granted by'),
  location_name: column.text('Limited to').nullable(),
  section: column.text('Section'),
  module: column.text('Module'),
  may_read: column.boolean('View'),
  may_create: column.boolean('Create'),
  may_update: column.boolean('Update'),
  may_delete: column.boolean('Delete'),
  allowances: column.text('Allowances').nullable(),
});

export type UserAccess = z.output<typeof row>;

const params = z.object({ contract_id: field.id.optional(), user_id: field.id.optional() });

const list = listEndpoint('GET /api/users/access', {
  noun: ['grant', 'grants'],
  access: 'users_access_report:read',
  row,
  params,
  defaultSort: { column: 'user_name', direction: 'asc' },
});

const asFile: ExportEndpoint<z.output<typeof params>> = {
  ...exportEndpoint(list),
  method: 'POST',
  path: '/api/roles/user-access',
};

export const accessReportApi = { list, export: asFile };
