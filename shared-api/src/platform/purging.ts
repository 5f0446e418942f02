import { z } from 'zod';
import { bulkResult, column, endpoint, field, listEndpoint, selectionShape } from '../core';

const table_name = field.text(63);

const logTable = z.object({
  table_name: z.string(),
  title: z.string(),
  /** Which of its rows can go. */
  note: z.string(),
  total: z.number(),
  oldest: z.string().nullable(),
});

export type LogTableSummary = z.output<typeof logTable>;

/** Logs span contracts, so these take the permission on every one. Finance and audit records are no logs. */
export const purgingApi = {
  tables: endpoint('GET /api/table-purging/tables', {
    summary: 'List the log tables that can be purged',
    access: 'table_purging:read',
    input: field.nothing,
    output: z.array(logTable),
  }),
  list: listEndpoint('GET /api/table-purging', {
    noun: ['log row', 'log rows'],
    access: 'table_purging:read',
    row: z.object({ id: column.id(), at: column.instant('When'), summary: column.text('What') }),
    params: z.object({ table_name }),
    defaultSort: { column: 'at', direction: 'asc' },
  }),
  purge: endpoint('DELETE /api/table-purging', {
    summary: "Delete some of a log table's rows, those that match a filter, or all",
    access: 'table_purging:delete',
    input: z.object({ table_name, ...selectionShape, is_delete_all: field.flag() }),
    output: bulkResult,
  }),
};
