import * as z from 'zod';
import { filter } from './filters';

/** A count or a sum on a dashboard, with the filter that gives the rows behind it in its list. */
export const figure = z.object({ label: z.string(), value: z.string(), filter });

export type DashboardFigure = z.output<typeof figure>;
