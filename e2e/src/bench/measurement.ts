export interface Measurement {
  name: string;
  value: number;
  limit: number;
  unit: 'KB' | 'MB' | 's' | 'ms' | 'times' | 'calls';
}

/** Each operation's times, in milliseconds. */
export type Samples = Map<string, number[]>;

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;
}

export const median = (times: readonly number[]): number => percentile(times, 0.5);

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One after another, after a run that is not counted. */
export async function sample(runs: number, work: (run: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run <= runs; run += 1) times.push(await millisecondsFor(() => work(run)));
  return times.slice(1);
}

export const p95 = (name: string, times: readonly number[], limit: number): Measurement => ({
  name: `${name}, p95`,
  value: percentile(times, 0.95),
  limit,
  unit: 'ms',
});

export async function timed(name: string, limit: number, work: () => Promise<unknown>): Promise<Measurement> {
  return { name, value: (await millisecondsFor(work)) / 1000, limit, unit: 's' };
}

/** The p95 of all the calls together, and then each operation whose own median is over the limit, or else the slowest. */
export function summarise(name: string, samples: Samples, limit: number): Measurement[] {
  const each = [...samples]
    .map(([operation, times]): Measurement => ({
      name: `  ${operation}`,
      value: median(times),
      limit,
      unit: 'ms',
    }))
    .toSorted((a, b) => b.value - a.value);
  return [
    p95(`${name} (${samples.size})`, [...samples.values()].flat(), limit),
    ...each.filter(({ value }, at) => at === 0 || value > limit),
  ];
}

export function report(measurements: Measurement[]): void {
  for (const { name, value, limit, unit } of measurements) {
    const isWithin = value <= limit;
    console.log(
      `${name.padEnd(64)} ${value.toFixed(1).padStart(7)} ${unit.padEnd(5)} ${isWithin ? 'within' : 'OVER'} ${Number(limit.toFixed(1))}`,
    );
    if (!isWithin) process.exitCode = 1;
  }
}
