import { caseActionsApi, tenantsApi } from '@precinct/shared-api/cases';
import { followKey, rateCase, reportFault } from '../../modules/cases';
import { HOUR, type SystemContext, withoutActor } from '../../platform';
import { call } from '../call';
import { pick, type Step } from '../steps';

const OUTAGE = [
  ['Lift A is stuck at level 8 with its doors open', 'Mrs Lau', 'lau@mail.example'],
  ['The lift has not come for ten minutes', 'Hafiz', 'hafiz@mail.example'],
  ['Lift A is not moving', null, null],
] as const;

const RATINGS = [
  [5, 'Fixed the same day. Thank you!'],
  [4, null],
  [5, 'The technician was polite and tidied up'],
  [2, 'It took too long, and nobody called'],
  [4, 'Good work'],
  [3, null],
] as const;

/** Three neighbours report one outage by QR code, and their reports join one case. */
export function tenantSteps({ now }: SystemContext): Step[] {
  const ids: number[] = [];
  const reports = OUTAGE.map(([feedback_detail, name, email], at): Step => ({
    at: now.getTime() - (3 - at * 0.2) * HOUR,
    by: 'helpdesk',
    async act(ctx): Promise<void> {
      const { token } = await ctx.db
        .selectFrom('tenant_sites')
        .select('token')
        .where('name', '=', 'The Quays')
        .executeTakeFirstOrThrow();
      const block = await ctx.db
        .selectFrom('properties')
        .select('id')
        .where('name', '=', 'Blk 102 Mariners Walk')
        .orderBy('contract_id')
        .executeTakeFirstOrThrow();
      const nature = await ctx.db
        .selectFrom('feedback_natures')
        .select('id')
        .where('name', '=', 'Lift is not working')
        .executeTakeFirstOrThrow();
      const report = {
        site: token,
        property_id: block.id,
        nature_feedback_id: nature.id,
        other_locations: 'Lift A',
        feedback_detail,
        requestor: { name, email },
      };
      ids.push((await reportFault(withoutActor(ctx), tenantsApi.raise.input.parse(report))).id);
    },
  }));
  return [
    ...reports,
    {
      at: now.getTime() - 2.4 * HOUR,
      by: 'officer',
      act: (ctx) =>
        call(ctx, caseActionsApi.logStatus, { work_item_id: ids[0] ?? 0, status: 'PIC Acknowledged' }),
    },
  ];
}

/** Some requestors rate the fix soon after it. */
export async function rateFixes(system: SystemContext): Promise<void> {
  const done = await system.db
    .selectFrom('cases')
    .select(['id', 'completed_at'])
    .where('completed_at', 'is not', null)
    .where('is_nlt', '=', false)
    .orderBy('id', 'desc')
    .limit(RATINGS.length * 2)
    .execute();
  for (const [at, { id, completed_at }] of done.entries()) {
    const [rating, comment] = pick(RATINGS, at);
    const ctx = {
      ...system,
      now: new Date(Math.min(Date.parse(completed_at ?? '') + 2 * HOUR, system.now.getTime())),
    };
    await rateCase(ctx, { key: followKey(ctx, id), rating, comment });
  }
}
