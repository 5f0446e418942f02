import type { ChartBar, DashboardFigure } from '@precinct/shared-api';
import type { Figure } from './read-figures';

/** A figure for each part of each bar, whose filter is the two together. `read` is a list's `figures`. */
export async function readChart(
  bars: Figure[],
  parts: Figure[],
  read: (figures: Figure[]) => Promise<DashboardFigure[]>,
): Promise<ChartBar[]> {
  const figures = await read(
    bars.flatMap((bar) =>
      parts.map(({ label, filter }) => ({ label, filter: { ...bar.filter, ...filter } })),
    ),
  );
  return bars.map(({ label }, at) => ({
    label,
    figures: figures.slice(at * parts.length, (at + 1) * parts.length),
  }));
}
