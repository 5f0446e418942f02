import type { Option } from '@precinct/shared-api';
import { HOT_BUTTONS_PAGE } from '@precinct/shared-api/cases';
import { type Expression, sql } from 'kysely';
import {
  actorIdOf,
  inTransaction,
  type Job,
  logActivity,
  type Stored,
  type SystemContext,
} from '../../../platform';
import { notifyUsers, userMay } from '../../notifications';
import { isOverdue } from './hot-button-list';

/** The staff who could open a hot-button case at this place. */
export function possibleOwners(
  { db }: SystemContext,
  place: { contract_id: number; property_id: number },
): Expression<Option> {
  return db
    .selectFrom('users')
    .select(['users.id', 'users.name', 'users.designation as detail'])
    .where('active', '=', true)
    .where('kind', 'in', ['fm-officer', 'client'])
    .where(userMay('case_hot_button:read', place));
}

type Told = Pick<
  Stored<'hot_buttons'>,
  'id' | 'case_number' | 'feedback_detail' | 'contract_id' | 'property_id'
>;

/** Nobody is told of what they did themselves, or of a case that they can no longer open. */
export async function tell(
  ctx: SystemContext,
  userId: number | null,
  record: Told,
  news: string,
): Promise<void> {
  if (userId === null || userId === actorIdOf(ctx)) return;
  if (!(await canOwn(ctx, userId, record))) return;
  await notifyUsers(ctx, [userId], {
    title: `Hot-button case ${record.case_number} ${news}`,
    body: record.feedback_detail,
    link: `${HOT_BUTTONS_PAGE}/${record.id}`,
  });
}

export async function canOwn(
  ctx: SystemContext,
  userId: number,
  place: { contract_id: number; property_id: number },
): Promise<boolean> {
  const { rows } =
    await sql`select from ${possibleOwners(ctx, place)} as owners where id = ${userId}`.execute(ctx.db);
  return rows.length > 0;
}

/** Tells the owner, or without one whoever recorded it, once for each expiry date that passes. */
export const flagOverdueHotButtons: Job = {
  name: 'flag-overdue-hot-buttons',
  cron: '7 * * * *',
  runsAtStart: true,
  run: (system) =>
    inTransaction(system, async (ctx) => {
      const overdue = await ctx.db
        .updateTable('hot_buttons')
        .from('contracts')
        .set({ told_expiry_date: sql`hot_buttons.expiry_date` })
        .whereRef('contracts.id', '=', 'hot_buttons.contract_id')
        .where(isOverdue(ctx))
        .whereRef('told_expiry_date', 'is distinct from', 'hot_buttons.expiry_date')
        .returningAll('hot_buttons')
        .execute();
      for (const record of overdue) {
        await logActivity(ctx, 'hot_buttons', record.id, { action: 'Overdue' });
        await tell(ctx, record.user_id ?? record.recorded_by, record, 'is overdue');
      }
    }),
};
