import * as z from 'zod';
import { filter } from './filters';

/** A count or a sum on a dashboard, with the filter that gives the rows behind it in its list. */
export const figure = z.object({ label: z.string(), value: z.string(), filter });

export type DashboardFigure = z.output<typeof figure>;

/** A bar of a chart, such as a month, with its parts. Every bar of a chart has the same parts. */
export const chartBar = z.object({ label: z.string(), figures: z.array(figure) });

export type ChartBar = z.output<typeof chartBar>;
