import * as z from 'zod';

export const timelineEntry = z.object({
  id: z.number(),
  time_stamp: z.string(),
  action: z.string(),
  actor: z.string().nullable(),
  remark: z.string().nullable(),
});

export type TimelineEntry = z.output<typeof timelineEntry>;
