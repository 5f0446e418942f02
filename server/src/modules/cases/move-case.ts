import { formatInstant, type ParsedInputOf } from '@precinct/shared-api';
import type { casesApi } from '@precinct/shared-api/cases';
import { type CaseMove, movesOfCase, type NltMove, openCaseStatuses } from '@precinct/shared-api/cases';
import { authorize, type Context, MINUTE, pastMoment, refuse, type SystemContext } from '../../platform';
import { liveOrdersOf } from './case-orders';
import { type CaseChanges, changeCase } from './change-case';
import { type LockedCase, lockToUpdate, refuseIfDuplicate } from './lock-case';

export async function refuseIfOrderIsOpen(ctx: SystemContext, caseId: number): Promise<void> {
  const waiting = (await liveOrdersOf(ctx, caseId)).find(({ isDone }) => !isDone);
  if (waiting) refuse(`${waiting.order_number} is still open. Verify or cancel it first`);
}

export function checkMove(before: LockedCase, to: CaseMove | NltMove): void {
  refuseIfDuplicate(before);
  if (movesOfCase(before).includes(to)) return;
  const kind = before.is_nlt ? 'An NLT case' : 'A case';
  refuse(`${kind} that is ${before.status} cannot become ${to}`);
}

export async function moveCase(
  ctx: Context,
  {
    id,
    status,
    remark,
    time_stamp = null,
  }: ParsedInputOf<typeof casesApi.setStatus> & { time_stamp?: string | null },
): Promise<void> {
  const before = await lockToUpdate(ctx, { id });
  if (status === 'Cancelled') authorize(ctx.actor, 'case_management:allow_cancel_case', before);
  checkMove(before, status);
  if (status === 'Cancelled' && !remark) refuse('Give a reason', 'remark');
  if (!openCaseStatuses.includes(status)) await refuseIfOrderIsOpen(ctx, id);

  const entered = pastMoment(ctx, time_stamp, before.time_zone, 'time_stamp');
  const last = before.completed_at ?? before.attended_at ?? before.responded_at ?? before.reported_at;
  // A time is entered to the minute, so it may lie a little before a step of the same minute.
  if (time_stamp && Date.parse(entered) < Date.parse(last) - MINUTE)
    refuse(`That is before its last step, on ${formatInstant(last, before.time_zone)}`, 'time_stamp');
  const at = time_stamp && Date.parse(entered) < Date.parse(last) ? last : entered;
  const changes: CaseChanges = {
    status,
    ...(status === 'In Progress' && { attended_at: before.attended_at ?? at }),
    ...(status === 'PIC Acknowledged' && { person_in_charge_id: before.person_in_charge_id ?? ctx.actor.id }),
  };
  await changeCase(ctx, before, changes, { remark, at });
}
