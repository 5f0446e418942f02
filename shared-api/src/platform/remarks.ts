import * as z from 'zod';
import { endpoint, field, limits } from '../core';
import { uploads } from './attachments';

const remarkFile = z.object({
  id: z.number(),
  title: z.string(),
  content_type: z.string(),
  /** Works without a token, for a short time. */
  url: z.string(),
});

/** What someone wrote on a record, with their photos. */
export const remark = z.object({
  id: z.number(),
  remark_type: z.string(),
  /** The part of the record that it is about, such as a checklist's entry. */
  part_id: z.number().nullable(),
  description: z.string(),
  time_stamp: z.string(),
  user_id: z.number(),
  user_name: z.string(),
  photos: z.array(remarkFile),
});

export type Remark = z.output<typeof remark>;

/** A remark needs words or a photo. With `remark_id` it changes one, which only its author may do. */
export const remarkInput = z.object({
  remark_id: field.optional(field.id),
  description: field.optionalText(4000),
  photos: uploads.default([]),
  attachment_del_ids: field.list(field.id, limits.filesPerUpload).default([]),
});

export type RemarkInput = z.output<typeof remarkInput>;

export const remarksApi = {
  delete: endpoint('DELETE /api/remarks/{id}', {
    summary: "Delete one of the caller's own remarks, on a record that they may change",
    access: 'signed-in',
    input: field.byId,
    output: field.byId,
  }),
};
