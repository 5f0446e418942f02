import * as z from 'zod';
import { bulkEndpoint, column, endpoint, field, listEndpoint, pageOf } from '../core';

/** `show` is in screen order. A column in neither list is newer than the settings, and keeps its default. */
const columnLayout = z.object({
  fields: z.array(z.object({ key: z.string().max(100), width: z.int().min(1).max(999_999) })).max(200),
  show: z.array(z.string().max(100)).max(200),
  hide: z.array(z.string().max(100)).max(200),
});

export type ColumnLayout = z.output<typeof columnLayout>;

function isLayout(text: string): boolean {
  try {
    return columnLayout.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

export const layoutText = field.text(50_000).refine(isLayout, 'Send the JSON text of {fields, show, hide}');

const saved = z.object({
  user_id: z.number(),
  table_name: z.string(),
  contract_id: z.number().nullable(),
  settings: z.string(),
});

const key = z.object({
  user_id: field.id.optional(),
  table_name: field.text(100),
  contract_id: field.optional(field.id),
});

export const columnSettingsApi = {
  list: endpoint('GET /api/column-settings/table', {
    summary: "List the caller's column settings",
    access: 'signed-in',
    input: z.object({ table_name: field.text(100).optional() }),
    /** `defaults` hold for the tables that the caller has no settings for. */
    output: pageOf(saved).extend({ defaults: z.array(saved.pick({ table_name: true, settings: true })) }),
  }),
  get: endpoint('GET /api/column-settings/show/{user_id}', {
    summary: "Read the caller's settings for one table; 404 means that the defaults apply",
    access: 'signed-in',
    input: key.extend({ user_id: field.id }),
    output: saved,
  }),
  save: endpoint('POST /api/column-settings', {
    summary: "Save the caller's settings for one table",
    access: 'signed-in',
    input: key.extend({
      settings: layoutText,
    }),
    output: saved,
  }),
  reset: endpoint('DELETE /api/column-settings', {
    summary: 'Return one table to its default columns',
    access: 'signed-in',
    input: key,
    output: field.message,
  }),
};

const labels = field.list(z.object({ key: field.text(100), label: field.text() }), 200);

const defaultRow = z.object({
  id: column.id(),
  title: column.text('List'),
  table_name: column.text('Key'),
  shown: column.text('Columns shown').nullable(),
  own_count: column.number('Users with their own'),
  settings: z.string(),
  labels,
});

export type DefaultColumns = z.output<typeof defaultRow>;

/** The columns that a list starts with, for everybody who has not chosen their own. */
export const defaultColumnsApi = {
  list: listEndpoint('GET /api/default-column-settings', {
    noun: ['default column setting', 'default column settings'],
    access: 'web_column_setting:read',
    row: defaultRow,
    defaultSort: { column: 'title', direction: 'asc' },
  }),
  save: endpoint('POST /api/default-column-settings', {
    summary: "Set a list's default columns",
    access: 'web_column_setting:update',
    input: z.object({
      table_name: field.text(100),
      title: field.text(),
      settings: layoutText,
      /** What each of the list's columns is called. */
      labels,
      /** Also removes the settings that users have saved for this list. */
      replace_own: field.flag(),
    }),
    output: defaultRow,
  }),
  delete: bulkEndpoint('DELETE /api/default-column-settings', {
    summary: 'Return lists to their built-in columns',
    access: 'web_column_setting:delete',
  }),
};
