import { addMonths, endOfMonth } from '@precinct/shared-api';
import type { RecurringCheck } from '@precinct/shared-api/lifts';

/** A service is owed once in so many calendar months, and a test by the same day so many months on. */
export function deadlineAfter(check: RecurringCheck, date: string, months: number): string {
  return check === 'service' ? endOfMonth(addMonths(date, months)) : addMonths(date, months);
}

/** A check that was done, or is planned. One that has been moved has the date that it had before too. */
export interface Occasion {
  date: string;
  from?: string;
}

function gapsIn(
  occasions: Occasion[],
  deadlineOf: (date: string) => string,
): { deadline: string; next: Occasion }[] {
  const sorted = occasions.toSorted((a, b) => a.date.localeCompare(b.date));
  return sorted.flatMap(({ date }, at) => {
    const next = sorted[at + 1];
    return next && next.date > deadlineOf(date) ? { deadline: deadlineOf(date), next } : [];
  });
}

/** The first deadline still ahead that the moves would have missed, or missed by more. Moving a job earlier can do that too. */
export function missedDeadline(
  occasions: Occasion[],
  deadlineOf: (date: string) => string,
  today: string,
): string | undefined {
  const before = gapsIn(
    occasions.map(({ date, from }) => ({ date: from ?? date })),
    deadlineOf,
  );
  return gapsIn(occasions, deadlineOf).find(
    ({ deadline, next }) =>
      deadline >= today && !before.some((gap) => gap.deadline <= deadline && gap.next.date >= next.date),
  )?.deadline;
}
