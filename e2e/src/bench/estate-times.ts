import { Caller } from './caller';
import { sampleDirectly } from './direct-sql';
import type { Estate } from './estate';
import { LISTS, pageOf, sampleFirstPage, sampleViews } from './list-times';
import { type Measurement, median, p95, percentile, type Samples, summarise } from './measurement';
import { sampleCaseCreation, sampleDashboards, samplePickers } from './picker-times';
import { sampleSearch } from './search-times';

export interface Timings {
  measurements: Measurement[];
  /** Every operation's times, to lay beside those at another scale. */
  samples: Samples;
}

const prefixed = (prefix: string, samples: Samples): [string, number[]][] =>
  [...samples].map(([name, times]) => [`${prefix}: ${name}`, times]);

export async function measureLists(
  { portal, database }: Estate,
  limits: { first: number; any: number },
): Promise<Timings> {
  const officer = await Caller.signIn(portal.url, 'officer-0');
  const measurements: Measurement[] = [];
  const samples: Samples = new Map();
  for (const [name, list] of Object.entries(LISTS)) {
    const first = await sampleFirstPage(officer, list);
    const { total } = await pageOf(officer, list);
    measurements.push(p95(`${name}: first page of ${total.toLocaleString('en')}`, first, limits.first));
    if (database) {
      const direct = percentile(
        await sampleDirectly(database, first.length, () => pageOf(officer, list)),
        0.95,
      );
      measurements.push(p95(`  against its SQL at ${direct.toFixed(1)} ms`, first, direct * 1.5 + 5));
    }
    const views = await sampleViews(officer, list);
    measurements.push(...summarise(`${name}: filters, sorts and the last page`, views, limits.any));
    for (const entry of prefixed(name, views.set('first page', first))) samples.set(...entry);
  }
  return { measurements, samples };
}

export async function measureForms({ portal: { url } }: Estate): Promise<Timings> {
  const officer = await Caller.signIn(url, 'officer-0');
  const pickers = await samplePickers(officer);
  const dashboards = await sampleDashboards(officer, await Caller.signIn(url, 'technician-0'));
  const admin = await Caller.signIn(url, 'admin');
  const searches = new Map([
    ...(await sampleSearch(officer, 'An officer')),
    ...(await sampleSearch(admin, 'A super user')),
  ]);
  const creation = await sampleCaseCreation(officer);
  return {
    measurements: [
      ...summarise('Pickers', pickers, 50),
      ...summarise('Search', searches, 150),
      ...summarise('Dashboards', dashboards, 300),
      { name: 'Creating a case, median', value: median(creation), limit: 6, unit: 'ms' },
    ],
    samples: new Map([...pickers, ...searches, ...dashboards, ['creating a case', creation]]),
  };
}

/** How many times as much each operation costs on the large estate: the worst, and any other that is over. */
export function measureGrowth(small: Samples, large: Samples): Measurement[] {
  return [...large]
    .flatMap(([name, times]): Measurement[] => {
      const before = small.get(name);
      return before
        ? [
            {
              name: `Ten times the data: ${name}`,
              value: median(times) / median(before),
              limit: 10,
              unit: 'times',
            },
          ]
        : [];
    })
    .toSorted((a, b) => b.value - a.value)
    .filter(({ value, limit }, at) => at === 0 || value > limit);
}
