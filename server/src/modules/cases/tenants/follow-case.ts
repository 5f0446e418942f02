import type { ParsedInputOf } from '@precinct/shared-api';
import type { tenantsApi } from '@precinct/shared-api/cases';
import { type CaseProgress, openCaseStatuses, progressSteps } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import { logActivity, notFound, refuse, type SystemContext } from '../../../platform';
import { caseNotices } from '../case-notices';
import { changeCase } from '../change-case';
import { caseOfKey } from '../follow-key';
import { lockCase } from '../lock-case';

function requireKey(ctx: SystemContext, key: string): number {
  return caseOfKey(ctx, key) ?? notFound('report');
}

/** Only what the requestor wrote and how far it has come: no names, remarks or prices. */
export async function followCase(ctx: SystemContext, { key }: { key: string }): Promise<CaseProgress> {
  const row =
    (await ctx.db
      .selectFrom('cases')
      .innerJoin('contracts', 'contracts.id', 'cases.contract_id')
      .innerJoin('properties', 'properties.id', 'cases.property_id')
      .selectAll('cases')
      .select(['contracts.name as contract_name', 'time_zone', 'root_path as location'])
      .select([
        sql<
          string | null
        >`(select min(issued_at) from orders where case_id = coalesce(cases.parent_case_id, cases.id) and order_status <> 'Cancelled')`.as(
          'ordered_at',
        ),
        sql<
          string | null
        >`(select max(time_stamp) from activity_logs where work_item_type = 'cases' and work_item_id = cases.id and not is_manual and action like 'Cancelled%')`.as(
          'cancelled_at',
        ),
      ])
      .where('cases.id', '=', requireKey(ctx, key))
      .executeTakeFirst()) ?? notFound('report');
  const times = {
    Received: row.reported_at,
    'Being handled': row.responded_at,
    'Work ordered': row.ordered_at,
    Done: row.completed_at,
    Cancelled: row.status === 'Cancelled' ? row.cancelled_at : null,
  };
  const isAhead =
    openCaseStatuses.includes(row.status) &&
    !row.paused_at &&
    Date.parse(row.complete_by ?? '') > ctx.now.getTime();
  return {
    ...row,
    steps: progressSteps.flatMap((name) => (times[name] ? { name, at: times[name] } : [])),
    expected_by: isAhead ? row.complete_by : null,
    was_known: row.parent_case_id !== null,
    can_rate: row.completed_at !== null && row.rating === null,
  };
}

/** Runs in a transaction. */
export async function rateCase(
  ctx: SystemContext,
  { key, rating, comment }: ParsedInputOf<typeof tenantsApi.rate>,
): Promise<void> {
  const before = await lockCase(ctx, { id: requireKey(ctx, key) });
  if (!before.completed_at) refuse('You can rate the fix once the work is done');
  if (before.rating !== null) refuse('You have rated this fix already');
  await changeCase(ctx, before, { rating, rating_comment: comment, rated_at: ctx.now.toISOString() });
  await logActivity(ctx, 'cases', before.id, { action: `Rated ${rating} of 5`, remark: comment });
  await caseNotices.send(
    ctx,
    'case_rated',
    [before.id],
    [`${rating} of 5.`, comment].filter(Boolean).join(' '),
  );
}
