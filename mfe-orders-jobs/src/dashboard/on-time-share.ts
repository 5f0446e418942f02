import type { ChartBar } from '@precinct/shared-api';

/** As a percentage of the jobs that were done or missed. One that is still to do has no outcome yet. */
export function onTimeShare(completion: readonly ChartBar[]): number | null {
  const count = (...labels: string[]): number =>
    completion
      .flatMap(({ figures }) => figures)
      .filter(({ label }) => labels.includes(label))
      .reduce((sum, { value }) => sum + Number(value), 0);
  const settled = count('On time', 'Late', 'Expired');
  return settled === 0 ? null : (100 * count('On time')) / settled;
}
