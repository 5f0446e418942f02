import * as z from 'zod';
import { endpoint, field } from '../core';

const found = z.object({
  /** What such a record is called, such as "Work order". */
  kind: z.string(),
  id: z.number(),
  title: z.string(),
  detail: z.string(),
  status: z.string().nullable(),
  tone: z.string().nullable(),
  /** Its page, in a section that the caller may enter. */
  address: z.string(),
});

export type FoundRecord = z.output<typeof found>;

export const searchApi = {
  find: endpoint('GET /api/search', {
    summary:
      "Find records in the caller's scope by number, name, tag or postal code: the five closest of each kind",
    access: 'signed-in',
    input: z.object({ search: field.text(100) }),
    output: z.object({ items: z.array(found) }),
  }),
};
