import * as z from 'zod';
import { endpoint, field, pageOf } from '../core';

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
    output: pageOf(saved),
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
      settings: field.text(50_000).refine(isLayout, 'Send the JSON text of {fields, show, hide}'),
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
