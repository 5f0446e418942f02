import { type ApprovalLevel, type ApprovalRoute, approvalRoutesApi } from '@precinct/shared-api/approvals';
import { type AliasedRawBuilder, sql } from 'kysely';
import { defineList, given, isMaster, ownedRows } from '../../platform';

const OWN_LEVELS = sql`from approval_levels level join roles on roles.id = level.role_id where level.approval_route_id = approval_routes.id`;

export const LEVELS: AliasedRawBuilder<ApprovalLevel[], 'levels'> = sql<ApprovalLevel[]>`(
  select jsonb_agg(jsonb_build_object(
    'id', level.id, 'sequence', sequence, 'role_id', role_id, 'role_name', roles.name, 'finance_limit', finance_limit::text,
    'holders', case when approval_routes.contract_id is not null then (
      select count(distinct users.id) from user_duties duty join users on users.id = duty.user_id
      where duty.contract_id = approval_routes.contract_id and duty.role_id = level.role_id
        and users.active and users.kind not in ('supplier', 'tenant')
    ) end
  ) order by sequence) ${OWN_LEVELS}
)`.as('levels');

export const LEVEL_ROLES = sql<string>`(select string_agg(roles.name, ', then ' order by sequence) ${OWN_LEVELS})`;

export const routeList = defineList(approvalRoutesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('approval_routes')
    .leftJoin('supplier_contracts', 'supplier_contracts.id', 'approval_routes.supplier_contract_id')
    .leftJoin('approval_routes as template', 'template.id', 'approval_routes.approval_template_id')
    .selectAll('approval_routes')
    .select(['supplier_contracts.code as supplier_contract_code', 'template.name as template_name'])
    .select([LEVELS, LEVEL_ROLES.as('level_roles'), isMaster('approval_routes')])
    .select([
      sql<string | null>`(select finance_limit ${OWN_LEVELS} order by sequence desc limit 1)`.as(
        'finance_limit',
      ),
      sql<boolean>`exists (select from approval_requests where approval_route_id = approval_routes.id)`.as(
        'is_used',
      ),
      sql<ApprovalRoute['status']>`case when approval_routes.is_superseded then 'Superseded'
        when approval_routes.active then 'Active' else 'Inactive' end`.as('status'),
    ])
    .where(ownedRows(actor, approvalRoutesApi, 'approval_routes', params))
    .where(given('approval_routes.supplier_contract_id', params.supplier_contract_id)),
);
