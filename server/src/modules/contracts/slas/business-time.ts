import type { OpeningPeriod } from '@precinct/shared-api/contracts';
import { DateTime } from 'luxon';

const MINUTE = 60_000;
/** Hours so short that a target lies further off than this are a mistake. */
const HORIZON_DAYS = 3_660;

export interface Calendar {
  timeZone: string;
  /** They do not overlap. Null: round the clock. */
  periods: readonly OpeningPeriod[] | null;
  closedDates: ReadonlySet<string>;
}

/** In milliseconds since 1970, from `from` up to but not including `to`. */
export interface Stretch {
  from: number;
  to: number;
}

/** By the wall clock, so that a day on which the clocks change opens at its usual time. */
function instantOn(day: DateTime, time: string): number {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return (hour === 24 ? day.plus({ days: 1 }).startOf('day') : day.set({ hour, minute })).toMillis();
}

function* openStretches(
  { timeZone, periods, closedDates }: Calendar,
  start: number,
): Generator<Stretch, void, void> {
  if (periods === null) return yield { from: start, to: Infinity };
  const inOrder = periods.toSorted((a, b) => a.opens.localeCompare(b.opens));
  const first = DateTime.fromMillis(start, { zone: timeZone }).startOf('day');
  let reached = start;
  for (let days = 0; days < HORIZON_DAYS; days += 1) {
    const day = first.plus({ days });
    if (closedDates.has(day.toISODate() ?? '')) continue;
    for (const { opens, closes } of inOrder.filter(({ weekday }) => weekday === day.weekday)) {
      const stretch = { from: Math.max(reached, instantOn(day, opens)), to: instantOn(day, closes) };
      if (stretch.to <= stretch.from) continue;
      reached = stretch.to;
      yield stretch;
    }
  }
}

function without(stretch: Stretch, pauses: readonly Stretch[]): Stretch[] {
  const cut = (parts: Stretch[], pause: Stretch): Stretch[] =>
    parts
      .flatMap(({ from, to }) => [
        { from, to: Math.min(to, pause.from) },
        { from: Math.max(from, pause.to), to },
      ])
      .filter(({ from, to }) => to > from);
  return pauses.reduce(cut, [stretch]);
}

/**
 * The stretches of business time that add up to so many minutes. The last ends when the time is up: at closing
 * time, not at the next opening, if it fits exactly. Undefined if that is more than ten years off.
 */
export function countBusinessTime(
  calendar: Calendar,
  start: Date,
  minutes: number,
  pauses: readonly Stretch[] = [],
): { due: Date; stretches: Stretch[] } | undefined {
  const stretches: Stretch[] = [];
  let left = Math.round(minutes * MINUTE);
  for (const open of openStretches(calendar, start.getTime())) {
    for (const { from, to } of without(open, pauses)) {
      const end = Math.min(to, from + left);
      stretches.push({ from, to: end });
      left -= end - from;
      if (left === 0) return { due: new Date(end), stretches };
    }
  }
  return undefined;
}

/** The business time from one instant to a later one, in minutes and their fractions. */
export function businessMinutes(
  calendar: Calendar,
  start: Date,
  end: Date,
  pauses: readonly Stretch[] = [],
): number {
  let total = 0;
  for (const open of openStretches(calendar, start.getTime())) {
    if (open.from >= end.getTime()) break;
    for (const { from, to } of without({ from: open.from, to: Math.min(open.to, end.getTime()) }, pauses))
      total += to - from;
  }
  return total / MINUTE;
}
