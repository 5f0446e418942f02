import { type CaseRow, openCaseStatuses } from '@precinct/shared-api/cases';
import {
  type Actor,
  authorize,
  type Context,
  isStaff,
  lockRecord,
  notFound,
  refuse,
  STAFF_ONLY,
  type Stored,
  type SystemContext,
  whyNotAllowed,
} from '../../platform';
import { caseList } from './case-list';

export type LockedCase = Stored<'cases'> & { time_zone: string };

/** Its parent is locked first, as it is when the parent moves and takes its duplicates along. */
export async function lockCase(
  ctx: SystemContext,
  key: { id: number; version?: number },
): Promise<LockedCase> {
  const { parent_case_id, time_zone } =
    (await ctx.db
      .selectFrom('cases')
      .innerJoin('contracts', 'contracts.id', 'cases.contract_id')
      .select(['parent_case_id', 'time_zone'])
      .where('cases.id', '=', key.id)
      .executeTakeFirst()) ?? notFound('case');
  if (parent_case_id) await lockRecord(ctx, 'cases', { id: parent_case_id });
  return { ...(await lockRecord(ctx, 'cases', key)), time_zone };
}

/** Locks a case that the actor may update. */
export async function lockToUpdate(
  ctx: Context,
  key: { id: number; version?: number },
): Promise<LockedCase & { lft: string }> {
  const row = await caseList.one(ctx, { id: key.id });
  authorize(ctx.actor, 'case_management:update', row);
  if (!isStaff(ctx.actor)) refuse(STAFF_ONLY);
  return { ...(await lockCase(ctx, key)), lft: row.lft };
}

/** The same, for what only an open case that follows no other can do. */
export async function lockOpenCase(ctx: Context, id: number): Promise<LockedCase & { lft: string }> {
  const locked = await lockToUpdate(ctx, { id });
  refuseIfDuplicate(locked);
  if (!openCaseStatuses.includes(locked.status)) refuse(`${locked.case_number} is ${locked.status}`);
  return locked;
}

export function refuseIfDuplicate({ case_number, parent_case_id }: Stored<'cases'>): void {
  if (parent_case_id)
    refuse(`${case_number} is a duplicate, and follows its parent. Work on that case, or unlink this one`);
}

export function whyNotAmended(
  actor: Actor,
  row: Pick<CaseRow, 'status' | 'contract_id' | 'lft'>,
): string | undefined {
  if (row.status !== 'Closed' || !whyNotAllowed(actor, 'case_management:allow_amend_closed_case', row))
    return undefined;
  return 'The case is Closed, and you may not amend closed cases';
}
