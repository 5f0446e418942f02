import { formatMonth, type Permission, startOfMonth, wallClock } from '@precinct/shared-api';
import {
  type AssessmentKey,
  type AssessmentRow,
  assessmentsApi,
  type Scheme,
} from '@precinct/shared-api/assessment';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  defineList,
  insertRecord,
  lockRecord,
  onWholeContract,
  refuse,
  type Stored,
} from '../../platform';
import { READ, schemeList } from './schemes';

/** One scheme's month, with what has been stored for it. */
export interface AssessedMonth {
  scheme: Scheme & { time_zone: string };
  month: string;
  stored: Stored<'assessments'> | undefined;
}

export type OpenMonth = AssessedMonth & { stored: Stored<'assessments'> };

export async function findMonth(ctx: Context, key: AssessmentKey): Promise<AssessedMonth> {
  const scheme = await schemeList.one(ctx, { id: key.scheme_id });
  const month = startOfMonth(key.month);
  const stored = await ctx.db
    .selectFrom('assessments')
    .selectAll()
    .where((where) => where.and({ scheme_id: scheme.id, month }))
    .executeTakeFirst();
  return { scheme, month, stored };
}

/** Locks the scheme, and starts the month if nothing has been entered for it. */
export async function openMonth(
  ctx: Context,
  key: AssessmentKey,
  permission: Permission = 'performance_assessment:update',
): Promise<OpenMonth> {
  authorize(ctx.actor, permission, await schemeList.one(ctx, { id: key.scheme_id }));
  await lockRecord(ctx, 'assessment_schemes', { id: key.scheme_id });
  const { scheme, month, stored } = await findMonth(ctx, key);
  if (stored?.status === 'Final')
    refuse(`The report of ${formatMonth(month)} is final, so it can no longer be changed`);
  if (month > wallClock(ctx.now, scheme.time_zone).date)
    refuse(`${formatMonth(month)} has not begun`, 'month');
  return {
    scheme,
    month,
    stored:
      stored ??
      (await insertRecord(ctx, 'assessments', {
        contract_id: scheme.contract_id,
        scheme_id: scheme.id,
        month,
      })),
  };
}

export const assessmentList = defineList(
  assessmentsApi.list,
  ({ actor }) => sql<AssessmentRow>`(
  select assessments.*, contracts.name as contract_name, time_zone, own.code as supplier_contract_code, supplier.name as supplier_name, users.name as finalised_by_name
  from assessments
  join contracts on contracts.id = assessments.contract_id
  join assessment_schemes scheme on scheme.id = scheme_id
  join supplier_contracts own on own.id = supplier_contract_id
  join organizations supplier on supplier.id = supplier_id
  left join users on users.id = finalised_by
  where ${onWholeContract(actor, READ, 'assessments.contract_id')}
)`,
);
