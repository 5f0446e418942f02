import { formatInstant } from '@precinct/shared-api';
import {
  type CaseStatus,
  doneCaseStatuses,
  openCaseStatuses,
  waitingCaseStatuses,
} from '@precinct/shared-api/cases';
import { HOUR, logActivity, type Stored, type SystemContext, updateRecord } from '../../platform';
import { endPause, restartClock, watchFor } from './case-clock';
import { caseNotices } from './case-notices';
import type { LockedCase } from './lock-case';
import { caseSettingsOf } from './settings/case-settings';

export type CaseChanges = Partial<Omit<Stored<'cases'>, 'id' | 'version'>>;

interface Occasion {
  remark?: string | null;
  /** When it happened, if that was before now. */
  at?: string;
  /** The timeline says it in other words. */
  isLogged?: boolean;
}

const UNANSWERED: readonly CaseStatus[] = ['Open', 'Assigned', 'Cancelled'];

/** The times that a new status sets or takes back. */
async function timesFor(
  ctx: SystemContext,
  before: LockedCase,
  status: CaseStatus,
  at: string,
): Promise<CaseChanges> {
  const [isOpen, isDone] = [openCaseStatuses.includes(status), doneCaseStatuses.includes(status)];
  const isWaiting = waitingCaseStatuses.includes(status) && !before.parent_case_id;
  const hours = isWaiting ? (await caseSettingsOf(ctx, before.contract_id)).reminder_hours : null;
  return {
    ...(isOpen ? await restartClock(ctx, before) : await endPause(ctx, before)),
    ...(!UNANSWERED.includes(status) && { responded_at: before.responded_at ?? at }),
    ...((isDone || status === 'On Site') && { attended_at: before.attended_at ?? at }),
    ...(isDone && { completed_at: at }),
    ...(status === 'Closed' && { closed_at: at }),
    remind_at: hours === null ? null : new Date(ctx.now.getTime() + hours * HOUR).toISOString(),
  };
}

async function write(
  ctx: SystemContext,
  before: LockedCase,
  changes: CaseChanges,
  at: string,
): Promise<LockedCase> {
  const { status = before.status } = changes;
  const all = {
    ...(status !== before.status && (await timesFor(ctx, { ...before, ...changes }, status, at))),
    ...changes,
  };
  const watch = await watchFor(ctx, { ...before, ...all });
  return {
    ...(await updateRecord(ctx, 'cases', { id: before.id }, { ...all, ...watch })),
    time_zone: before.time_zone,
  };
}

/** What a duplicate takes over from its parent. */
export function followed(parent: LockedCase, duplicate: LockedCase): CaseChanges {
  const stamped = (time: 'responded_at' | 'attended_at'): CaseChanges => {
    const reached = parent[time];
    if (duplicate[time] || !reached) return {};
    return {
      [time]: Date.parse(reached) < Date.parse(duplicate.reported_at) ? duplicate.reported_at : reached,
    };
  };
  return {
    status: parent.status,
    person_in_charge_id: parent.person_in_charge_id,
    ...stamped('responded_at'),
    ...stamped('attended_at'),
  };
}

export async function duplicatesOf(
  { db }: SystemContext,
  { id, time_zone }: LockedCase,
): Promise<LockedCase[]> {
  const rows = await db
    .selectFrom('cases')
    .selectAll()
    .where('parent_case_id', '=', id)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return rows.map((row) => ({ ...row, time_zone }));
}

/**
 * Every change to a locked case goes through here. It stamps the times, keeps the watch on the next target, takes the
 * duplicates along, and tells those who wait for the outcome.
 */
export async function changeCase(
  ctx: SystemContext,
  before: LockedCase,
  changes: CaseChanges,
  { remark = null, at = ctx.now.toISOString(), isLogged = false }: Occasion = {},
): Promise<LockedCase> {
  const after = await write(ctx, before, changes, at);
  const { id, status, case_number } = after;
  const hasMoved = status !== before.status;
  if (hasMoved && !isLogged) {
    const when = at === ctx.now.toISOString() ? '' : `, at ${formatInstant(at, before.time_zone)}`;
    await logActivity(ctx, 'cases', id, { action: status + when, remark });
  }

  const moved = hasMoved ? [id] : [];
  for (const duplicate of await duplicatesOf(ctx, after)) {
    await write(
      ctx,
      duplicate,
      followed(after, duplicate),
      Date.parse(at) < Date.parse(duplicate.reported_at) ? duplicate.reported_at : at,
    );
    if (duplicate.status === status) continue;
    await logActivity(ctx, 'cases', duplicate.id, { action: `${status}, with ${case_number}` });
    moved.push(duplicate.id);
  }
  if (doneCaseStatuses.includes(status)) await caseNotices.send(ctx, 'case_completed', moved, remark);
  if (status === 'Cancelled') await caseNotices.send(ctx, 'case_cancelled', moved, remark);
  return after;
}
