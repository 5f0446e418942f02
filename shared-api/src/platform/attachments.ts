import * as z from 'zod';
import { bulkEndpoint, column, endpoint, field, limits, listEndpoint } from '../core';

export const attachmentExtensions = 'csv xls xlsx docx doc pdf txt jpeg jpg png gif msg html htm zip'.split(
  ' ',
);

export const attachmentMessages = {
  wrongFormat:
    'File format is incorrect. Please select a .csv, .xls, .xlsx, .docx, .doc, .pdf, .txt, .jpeg, .jpg, .png, .gif file!',
  noType: 'Please select a attachment type',
  noFile: 'Please select a file',
} as const;

export function extensionOf(fileName: string): string {
  return /\.([^.]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
}

const attachmentRow = z.object({
  id: column.id(),
  attachable_type: column.text(),
  attachable_id: column.id(),
  attachment_type: column.text('Attachment Type').nullable(),
  image_file_title: column.text('File Name'),
  image_file_name: column.text(),
  image_content_type: column.text(),
  file_type: column.text('File Type'),
  file_size: column.number(),
  user_name: column.text('Submitted By'),
  user_department: column.text('Department').nullable(),
  image_updated_at: column.instant('Attachment Date and Time'),
  time_zone: column.text(),
  /** Works without a token, for a short time. */
  url: z.object({ original: z.string() }),
});

export type Attachment = z.output<typeof attachmentRow>;

/** A file that is part of its record. The address works without a token, for a short time. */
export const fileLink = z.object({
  id: z.number(),
  file_name: z.string(),
  content_type: z.string(),
  file_size: z.number(),
  url: z.string(),
});
export type FileLink = z.output<typeof fileLink>;

const owner = z.object({ attachable_type: field.text(50), attachable_id: field.id });
export type AttachmentOwnerKey = z.output<typeof owner>;

export const uploads = z
  .array(field.file(), { error: attachmentMessages.noFile })
  .max(limits.filesPerUpload, `Send at most ${limits.filesPerUpload} files at once`);

const details = { file_title: field.optionalText(), attachment_type: field.optionalText(50) };
const someFiles = uploads.min(1, attachmentMessages.noFile);
const created = z.object({ ids: z.array(z.number()) });

/** Access to an attachment is access to the record that owns it, so these calls name no permission. */
export const attachmentsApi = {
  list: listEndpoint('GET /api/attachments', {
    noun: ['attachment', 'attachments'],
    access: 'signed-in',
    row: attachmentRow,
    params: owner,
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  addPhotos: endpoint('POST /api/attachments', {
    summary: 'Attach photos to a record',
    access: 'signed-in',
    input: owner.extend({ ...details, photos: someFiles }),
    output: created,
  }),
  add: endpoint('POST /api/attachments/type', {
    summary: 'Attach files to the record of this `type` and `id`',
    access: 'signed-in',
    input: z.object({ id: field.id, type: field.text(50), ...details, attachments: someFiles }),
    output: created,
  }),
  update: endpoint('POST /api/attachments/{id}', {
    summary: "Change an attachment's title, type or file",
    access: 'signed-in',
    input: z.object({ id: field.id, ...details, photo: field.file().optional() }),
    output: field.byId,
  }),
  delete: bulkEndpoint('DELETE /api/attachments', {
    summary: 'Delete attachments; with a filter, name their owner too',
    access: 'signed-in',
    params: owner.partial(),
  }),
};

export const filesApi = {
  download: endpoint('GET /api/files', {
    summary: 'Download one attachment, or several as a zip file',
    access: 'signed-in',
    input: z.object({ ids: z.array(field.id, { error: 'Required' }).min(1).max(500) }),
    output: 'file',
  }),
  temporaryUrl: endpoint('GET /api/files/temp-public-url', {
    summary: 'Describe an attachment, with an address that works without a token for a short time',
    access: 'signed-in',
    input: field.byId,
    output: attachmentRow,
  }),
  signed: endpoint('GET /api/files/signed', {
    summary: 'Read a file at its temporary address',
    access: 'public',
    input: z.object({ ticket: field.text(300) }),
    output: 'file',
  }),
};
