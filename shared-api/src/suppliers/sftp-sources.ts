import * as z from 'zod';
import { byContract, contractColumns } from '../contracts/places';
import { column, endpoint, field, resourceEndpoints } from '../core';
import { type BatchFileType, batchFileTypes } from './batches';

/** The folder, within a source's own, that holds each type of file. */
export const sftpFolders = {
  DORJ: 'dorj',
  INVOICE: 'invoices',
  'DORJ Attachments': 'dorj-attachments',
  'INVOICE Attachments': 'invoice-attachments',
  'WO Attachments': 'wo-attachments',
  'WO Attachments (Read Content File)': 'wo-attachments-listed',
} as const satisfies Record<BatchFileType, string>;

const row = z.object({
  ...contractColumns,
  supplier_id: column.id(),
  supplier_name: column.text('Supplier'),
  host: column.text('Server'),
  port: column.number('Port'),
  username: column.text('User'),
  host_key: column.text('Host key'),
  folder: column.text('Folder'),
  active: column.boolean('Active'),
  signs_in_with: column.choice('Signs in with', ['Password', 'Private key']),
  collected_at: column.instant('Last collected').nullable(),
  collect_error: column.text('Problem').nullable(),
  time_zone: column.text(),
});

export type SftpSource = z.output<typeof row>;

export const sftpSourcesApi = {
  ...resourceEndpoints('/api/sftp-sources', {
    noun: ['SFTP server', 'SFTP servers'],
    modules: ['supplier_sftp'],
    row,
    params: byContract,
    defaultSort: { column: 'supplier_name', direction: 'asc' },
    fixed: { contract_id: field.id, supplier_id: field.id },
    details: {
      host: field.text().regex(/^[A-Za-z\d:][\w.:-]*$/, 'Enter a host name such as sftp.example.com'),
      port: field.wholeNumber(1, 65_535).default(22),
      username: field.text(100),
      /** Nothing is sent to a server that shows another key. */
      host_key: field
        .text()
        .regex(
          /^SHA256:[A-Za-z\d+/]{43}$/,
          'Enter the fingerprint as ssh-keygen -l prints it, from "SHA256:" to the next space',
        ),
      folder: field.text().default('.'),
      active: field.flag(true),
      /** Give one of the two. Left empty, it stays as it is, unless the server or the user changes. It is never sent back. */
      password: field.optional(z.string().max(500)),
      private_key: field.optional(z.string().max(10_000)),
    },
  }),
  test: endpoint('POST /api/sftp-sources/{id}/test', {
    summary: 'Sign in to an SFTP server and look for its folders, collecting nothing',
    access: 'supplier_sftp:update',
    input: field.byId,
    output: field.message,
  }),
  collect: endpoint('POST /api/import-sftp', {
    summary: "Collect the new files from suppliers' SFTP servers now. It also happens every five minutes",
    access: 'batch_submission:create',
    input: z.object({
      contract_id: field.id.optional(),
      supplier_id: field.id.optional(),
      file_type: field.oneOf(batchFileTypes).optional(),
      submission_mode: field.oneOf(['SFTP']).default('SFTP'),
    }),
    output: z.object({
      batch_ids: z.array(z.number()),
      /** Files that were refused or repeat an earlier one. The import log says why. */
      passed_over: z.number(),
      /** Files that are still being written. */
      left_for_later: z.number(),
      problems: z.array(z.string()),
    }),
  }),
};
