import { wallClock } from '@precinct/shared-api';
import type { SlaStatus, SlaWorking } from '@precinct/shared-api/contracts';
import type { SystemContext } from '../../../platform';
import type { Stretch } from './business-time';
import { slaClock } from './sla-clock';
import type { SlaTargets } from './sla-targets';

type Pause = SlaWorking['pauses'][number];

/** An order or a case, as its SLA clock sees it. */
export interface TimedWork extends SlaTargets {
  contract_id: number;
  time_zone: string;
  responded_at: string | null;
  attended_at: string | null;
  completed_at: string | null;
  paused_at: string | null;
}

export const SLA_TARGETS = [
  { name: 'Respond', due: 'respond_by', actual: 'responded_at' },
  { name: 'Attend', due: 'attend_by', actual: 'attended_at' },
  { name: 'Complete', due: 'complete_by', actual: 'completed_at' },
] as const;

export const endedPauses = (pauses: Pause[]): Stretch[] =>
  pauses.flatMap(({ paused_at, resumed_at }) =>
    resumed_at ? { from: Date.parse(paused_at), to: Date.parse(resumed_at) } : [],
  );

export async function readWorking(
  ctx: SystemContext,
  work: TimedWork & { isCancelled: boolean },
  { priority, started_at, pauses }: Pick<SlaWorking, 'priority' | 'started_at' | 'pauses'>,
): Promise<SlaWorking> {
  const clock = await slaClock(ctx, work);
  const between = (from: string, to: string): number => clock.minutesBetween(from, to, endedPauses(pauses));
  const days: string[] = [];
  const targets = SLA_TARGETS.flatMap((target) => {
    const [due, actual] = [work[target.due], work[target.actual]];
    if (!due || !started_at) return [];
    const until = actual ?? work.paused_at ?? ctx.now.toISOString();
    const unreached: SlaStatus = work.paused_at ? 'Paused' : 'Running';
    const status: SlaStatus = Date.parse(until) > Date.parse(due) ? 'Breached' : actual ? 'Met' : unreached;
    const isVoid = work.isCancelled && !actual;
    days.push(...[started_at, due, isVoid ? due : until].map((time) => wallClock(time, work.time_zone).date));
    return {
      name: target.name,
      due,
      actual,
      status: isVoid ? null : status,
      minutes_allowed: Math.round(between(started_at, due)),
      minutes_used: Math.trunc(between(started_at, until)) || 0,
      minutes_left: Math.trunc(between(until, due)) || 0,
    };
  });
  const holidays = clock.holidays.filter(
    ({ date }) => days.some((day) => day <= date) && days.some((day) => day >= date),
  );
  return { priority, hours: clock.hours, started_at, targets, pauses, holidays };
}

/** The targets once a pause ends now. Each that was still ahead keeps the business time that it had left. */
export async function targetsAfterPause(
  ctx: SystemContext,
  work: TimedWork,
  pausedAt: string,
): Promise<Partial<SlaTargets>> {
  const clock = await slaClock(ctx, work);
  const moved = SLA_TARGETS.flatMap(({ due, actual }) => {
    const [target, reached] = [work[due], work[actual]];
    const wasReached = reached !== null && Date.parse(reached) <= Date.parse(pausedAt);
    return target && !wasReached
      ? [[due, clock.afterPause(target, pausedAt, ctx.now.toISOString())] as const]
      : [];
  });
  return Object.fromEntries(moved);
}
