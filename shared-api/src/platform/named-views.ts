import * as z from 'zod';
import { endpoint, field, pageOf } from '../core';
import { layoutText } from './column-settings';

const MAX_QUERY = 16_000;

const namedView = z.object({
  id: z.number(),
  name: z.string(),
  /** The filter, sort and page size, as they stand in the list's address. */
  query: z.string(),
  /** The columns, as the JSON text of `{fields, show, hide}`. */
  settings: z.string().nullable(),
  is_shared: z.boolean(),
  is_own: z.boolean(),
  owner_name: z.string(),
});

export type NamedView = z.output<typeof namedView>;

const ofList = z.object({ table_name: field.text(100) });

/** A view holds no rows, so whoever opens a shared one sees only what their own duties allow. */
export const namedViewsApi = {
  list: endpoint('GET /api/named-views', {
    summary: "List the caller's views of one list, and those that colleagues in their company share",
    access: 'signed-in',
    input: ofList,
    output: pageOf(namedView),
  }),
  save: endpoint('POST /api/named-views', {
    summary: "Save a view. It replaces the caller's view of the same name",
    access: 'signed-in',
    input: ofList.extend({
      name: field.text(60),
      query: field.optionalText(MAX_QUERY),
      settings: field.optional(layoutText),
      is_shared: field.flag(),
    }),
    output: field.byId,
  }),
  delete: endpoint('DELETE /api/named-views/{id}', {
    summary: "Delete one of the caller's views. A super user may also delete one that is shared",
    access: 'signed-in',
    input: field.byId,
    output: field.byId,
  }),
};
