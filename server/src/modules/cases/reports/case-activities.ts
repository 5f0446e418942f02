import {
  type CaseActivity,
  type CaseStatus,
  nltCaseStatuses,
  nltReportsApi,
} from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import { defineList, given, isStaff } from '../../../platform';
import { caseScope } from '../case-list';

/** A step's line starts with the status that it gave. */
const KEY_ACTION = sql<CaseStatus | null>`(
  select name from unnest(${nltCaseStatuses}::text[]) name
  where cases.is_nlt and not log.is_manual and starts_with(log.action, name) limit 1
)`;

export const caseActivityList = defineList(
  nltReportsApi.activities,
  ({ db, actor }, { contract_id, only_nlt }) =>
    db
      .selectFrom('activity_logs as log')
      .innerJoin('cases', 'cases.id', 'log.work_item_id')
      .innerJoin('contracts', 'contracts.id', 'cases.contract_id')
      .innerJoin('properties', 'properties.id', 'cases.property_id')
      .leftJoin('service_categories as category', 'category.id', 'cases.service_category_id')
      .leftJoin('requestor_companies as company', 'company.id', 'cases.requestor_company_id')
      .leftJoin('users', 'users.id', 'log.actor_id')
      .select(['log.id', 'log.time_stamp', 'log.action', 'log.remark', 'users.name as actor'])
      .select(['cases.id as case_id', 'cases.contract_id', 'cases.status as case_status'])
      .select(['case_number', 'is_nlt', 'requestor_name', 'company.name as requestor_company'])
      .select(['properties.name as property_name', 'category.name as service_category_name'])
      .select([
        'contracts.name as contract_name',
        'contracts.time_zone',
        KEY_ACTION.as('nlt_case_key_action'),
      ])
      .select(
        sql<CaseActivity['log_type']>`case when is_manual then 'Manual' else 'System' end`.as('log_type'),
      )
      .where('log.work_item_type', '=', 'cases')
      .where('log.is_deleted', '=', false)
      .where(caseScope(actor))
      .where(given('cases.contract_id', contract_id))
      .$if(only_nlt === true, (query) => query.where('is_nlt', '=', true))
      .$if(!isStaff(actor), (query) => query.where('log.is_internal', '=', false)),
);
