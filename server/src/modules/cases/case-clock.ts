import { openCaseStatuses } from '@precinct/shared-api/cases';
import { insertRecord, type Stored, type SystemContext, updateRecord } from '../../platform';
import { endedPauses, SLA_TARGETS, slaClock, targetsAfterPause } from '../contracts';
import type { LockedCase } from './lock-case';
import { caseSettingsOf } from './settings/case-settings';

export function pausesOf({ db }: SystemContext, caseId: number): Promise<Stored<'case_pauses'>[]> {
  return db.selectFrom('case_pauses').selectAll().where('case_id', '=', caseId).orderBy('id').execute();
}

type Watch = Pick<LockedCase, 'due_at' | 'warn_at' | 'alert'>;

/** Flags a target once the contract's share of its time has gone. */
export async function watchOn(
  ctx: SystemContext,
  state: Pick<LockedCase, 'contract_id' | 'time_zone' | 'sla_id' | 'reported_at'>,
  due_at: string,
  pauses: ReturnType<typeof endedPauses> = [],
): Promise<Watch> {
  const clock = await slaClock(ctx, state);
  const { warn_percent } = await caseSettingsOf(ctx, state.contract_id);
  const minutes = Math.floor((clock.minutesBetween(state.reported_at, due_at, pauses) * warn_percent) / 100);
  return {
    due_at,
    warn_at: minutes > 0 ? clock.after(state.reported_at, minutes, pauses) : state.reported_at,
    alert: null,
  };
}

/** The next target, and when to flag it. A duplicate is watched through its parent. */
export async function watchFor(ctx: SystemContext, state: LockedCase): Promise<Watch> {
  const isRunning = openCaseStatuses.includes(state.status) && !state.paused_at && !state.parent_case_id;
  const [due_at] = isRunning
    ? SLA_TARGETS.flatMap(({ due, actual }) => (state[actual] ? [] : (state[due] ?? [])))
    : [];
  if (!due_at) return { due_at: null, warn_at: null, alert: null };
  if (state.due_at && Date.parse(state.due_at) === Date.parse(due_at))
    return { due_at: state.due_at, warn_at: state.warn_at, alert: state.alert };
  return watchOn(ctx, state, due_at, endedPauses(await pausesOf(ctx, state.id)));
}

/** Ends the pause that is running, and answers the changes that this makes to the case. */
export async function endPause(ctx: SystemContext, state: LockedCase): Promise<Partial<LockedCase>> {
  const pause = (await pausesOf(ctx, state.id)).find(({ resumed_at }) => resumed_at === null);
  if (!pause) return {};
  await updateRecord(ctx, 'case_pauses', { id: pause.id }, { resumed_at: ctx.now.toISOString() });
  return { ...(await targetsAfterPause(ctx, state, pause.paused_at)), paused_at: null };
}

/** The time for which a case stood as done does not count against it when it is reopened. */
export async function restartClock(ctx: SystemContext, state: LockedCase): Promise<Partial<LockedCase>> {
  const undone = { completed_at: null, closed_at: null };
  if (!state.completed_at) return undone;
  const pause = {
    paused_at: state.completed_at,
    resumed_at: ctx.now.toISOString(),
    reason: 'Done, until it was reopened',
  };
  await insertRecord(ctx, 'case_pauses', { ...pause, case_id: state.id });
  return { ...(await targetsAfterPause(ctx, { ...state, ...undone }, state.completed_at)), ...undone };
}
