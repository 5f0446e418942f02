import { type OpeningPeriod, weekdayNames } from '@precinct/shared-api/contracts';

/** Such as "Mon-Fri 08:00-18:00; Sat 08:00-13:00". */
export function describePeriods(periods: readonly OpeningPeriod[]): string {
  const days = weekdayNames.map((name, at) => ({
    name: name.slice(0, 3),
    hours: periods
      .filter(({ weekday }) => weekday === at + 1)
      .map(({ opens, closes }) => `${opens}-${closes}`)
      .sort()
      .join(', '),
  }));
  const runs: { first: string; last: string; hours: string }[] = [];
  for (const { name, hours } of days) {
    const run = runs.at(-1);
    if (run?.hours === hours) run.last = name;
    else runs.push({ first: name, last: name, hours });
  }
  return runs
    .filter(({ hours }) => hours !== '')
    .map(({ first, last, hours }) => `${first === last ? first : `${first}-${last}`} ${hours}`)
    .join('; ');
}
