import type { ParsedInputOf } from '@precinct/shared-api';
import {
  type caseActionsApi,
  type CaseStatus,
  openCaseStatuses,
  waitingCaseStatuses,
} from '@precinct/shared-api/cases';
import { type Context, logActivity, refuse, type SystemContext } from '../../platform';
import { endPause } from './case-clock';
import { liveOrdersOf } from './case-orders';
import { changeCase, duplicatesOf, followed } from './change-case';
import { type LockedCase, lockToUpdate, whyNotAmended } from './lock-case';

export async function linkCase(ctx: SystemContext, duplicate: LockedCase, parent: LockedCase): Promise<void> {
  const { id, case_number, status } = duplicate;
  if (id === parent.id) refuse('A case cannot be a duplicate of itself', 'parent_case_id');
  if (duplicate.contract_id !== parent.contract_id)
    refuse(`${case_number} belongs to another contract`, 'parent_case_id');
  if (duplicate.is_nlt !== parent.is_nlt)
    refuse(
      'An NLT case and a standard one have different statuses, so neither can follow the other',
      'parent_case_id',
    );
  if (!openCaseStatuses.includes(status)) refuse(`${case_number} is ${status}`);
  const [order] = await liveOrdersOf(ctx, id);
  if (order) refuse(`${case_number} has the order ${order.order_number}. Make it the parent instead`);

  // Its own duplicates come along, so that there is only ever one level.
  for (const one of [...(await duplicatesOf(ctx, duplicate)), duplicate]) {
    await logActivity(ctx, 'cases', one.id, { action: `Linked to ${parent.case_number}` });
    await logActivity(ctx, 'cases', parent.id, {
      action: `${one.case_number} linked as a duplicate`,
      isInternal: true,
    });
    await changeCase(
      ctx,
      one,
      { ...(await endPause(ctx, one)), ...followed(parent, one), parent_case_id: parent.id, remind_at: null },
      { isLogged: true },
    );
  }
}

/** A status that rests on the parent's orders or on its escalation does not hold on its own. */
function ownStatus({ status }: LockedCase): CaseStatus {
  if (status === 'RWO Issued') return 'In Progress';
  return waitingCaseStatuses.includes(status) ? 'Open' : status;
}

async function unlink(ctx: Context, duplicate: LockedCase): Promise<void> {
  const parentId = duplicate.parent_case_id ?? refuse(`${duplicate.case_number} is not a duplicate`);
  await logActivity(ctx, 'cases', duplicate.id, { action: 'Unlinked' });
  await logActivity(ctx, 'cases', parentId, {
    action: `${duplicate.case_number} unlinked`,
    isInternal: true,
  });
  await changeCase(ctx, duplicate, { parent_case_id: null, status: ownStatus(duplicate) });
}

export async function linkCases(
  ctx: Context,
  { ids, parent_case_id }: ParsedInputOf<typeof caseActionsApi.link>,
): Promise<{ total: number }> {
  const parent = parent_case_id ? await lockToUpdate(ctx, { id: parent_case_id }) : undefined;
  if (parent?.parent_case_id)
    refuse(`${parent.case_number} is a duplicate itself. Choose the case that it follows`, 'parent_case_id');
  if (parent?.status === 'Closed' || parent?.status === 'Cancelled')
    refuse(`${parent.case_number} is ${parent.status}`, 'parent_case_id');
  const chosen = [...new Set(ids)].sort((a, b) => a - b);
  for (const id of chosen) {
    const duplicate = await lockToUpdate(ctx, { id });
    const locked = whyNotAmended(ctx.actor, duplicate);
    if (locked) refuse(locked);
    if (!parent) await unlink(ctx, duplicate);
    else if (duplicate.parent_case_id !== parent.id) await linkCase(ctx, duplicate, parent);
  }
  return { total: chosen.length };
}
