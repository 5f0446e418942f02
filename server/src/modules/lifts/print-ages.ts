import { formatCount, formatDate, limits, wallClock } from '@precinct/shared-api';
import type { Lift } from '@precinct/shared-api/lifts';
import {
  type Context,
  type Download,
  groupBy,
  linesTable,
  regionalSettings,
  reportPdf,
  titleOf,
} from '../../platform';
import { type LiftSelection, reportedLifts } from './lift-list';

const BANDS: { label: string; holds: (age: number | null) => boolean }[] = [
  ...[0, 5, 10, 15, 20].map((from) => ({
    label: `${from} to ${from + 4}`,
    holds: (age: number | null): boolean => age !== null && age >= from && age < from + 5,
  })),
  { label: '25 or more', holds: (age) => age !== null && age >= 25 },
  { label: 'Unknown', holds: (age) => age === null || age < 0 },
  { label: 'All', holds: () => true },
];

export async function printAges(ctx: Context, selection: LiftSelection): Promise<Download> {
  const lifts = await reportedLifts(ctx, selection, limits.bulkRows);
  const row = (name: string, some: Lift[]): string[] => [
    name,
    ...BANDS.map(({ holds }) => some.filter(({ age }) => holds(age)).length.toLocaleString('en')),
  ];
  const makers = groupBy(lifts, ({ manufacturer }) => manufacturer).sort((a, b) => b.length - a.length);
  const today = wallClock(ctx.now, (await regionalSettings.read(ctx)).time_zone).date;
  const letterhead = {
    heading: [...new Set(lifts.map(({ contract_name }) => contract_name))].join(', '),
    subheading: null,
    footer: null,
  };
  return reportPdf('lift-ages', letterhead, [
    [
      titleOf('Lifts by age'),
      {
        text: `${formatCount(lifts.length, ['lift', 'lifts'])} in use, by whole years from installation to ${formatDate(today)}.`,
        margin: [0, 0, 0, 8],
      },
      linesTable(
        [
          { label: 'Manufacturer', width: 74 },
          ...BANDS.map(({ label }) => ({ label, width: 46, isFigure: true })),
        ],
        [...makers.map((some) => row(some[0].manufacturer ?? 'Not recorded', some)), row('All', lifts)],
      ),
    ],
  ]);
}
