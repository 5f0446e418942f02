import * as z from 'zod';
import { bulkEndpoint, column, endpoint, field, listEndpoint, lookupEndpoint, option } from '../core';

const row = z.object({
  id: column.id(),
  user_id: column.id(),
  user_name: column.text('Away'),
  stand_in_id: column.id(),
  stand_in_name: column.text('Stand-in'),
  start_date: column.date('From'),
  end_date: column.date('To'),
});

export type StandIn = z.output<typeof row>;

/** A stand-in decides for the approver on the contracts where both have a duty. Each sees the rows that name them. */
export const standInsApi = {
  list: listEndpoint('GET /api/approval/stand-ins', {
    noun: ['stand-in', 'stand-ins'],
    access: 'signed-in',
    row,
    defaultSort: { column: 'start_date', direction: 'desc' },
  }),
  create: endpoint('POST /api/approval/stand-ins', {
    summary: 'Name a colleague who approves for the caller during a period',
    access: 'signed-in',
    input: z.object({ stand_in_id: field.id, start_date: field.date, end_date: field.date }),
    output: row,
  }),
  delete: bulkEndpoint('DELETE /api/approval/stand-ins', {
    summary: "End the caller's stand-ins",
    access: 'signed-in',
  }),
  colleagues: lookupEndpoint('GET /api/approval/stand-ins/search', {
    summary: 'Find a member of staff who has a duty on one of the same contracts as the caller',
    row: option,
  }),
};
