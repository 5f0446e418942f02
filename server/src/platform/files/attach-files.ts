import {
  attachmentExtensions,
  attachmentMessages,
  type AttachmentOwnerKey,
  extensionOf,
} from '@precinct/shared-api/platform';
import type { Context } from '../context';
import { refuse } from '../errors';
import { insertRecord } from '../records/write-records';
import { ownerKind } from './attachment-owner';

/** The types that a browser may show, by how their content starts. All else is only ever downloaded. */
const SHOWN_TYPES = [
  { type: 'image/png', extensions: ['png'], start: '\x89PNG' },
  { type: 'image/jpeg', extensions: ['jpg', 'jpeg'], start: '\xff\xd8\xff' },
  { type: 'image/gif', extensions: ['gif'], start: 'GIF8' },
  { type: 'application/pdf', extensions: ['pdf'], start: '%PDF' },
];

export const DOWNLOAD_ONLY = 'application/octet-stream';

function contentTypeOf(name: string, content: Buffer): string {
  const extension = extensionOf(name);
  if (!attachmentExtensions.includes(extension)) refuse(attachmentMessages.wrongFormat);
  if (content.length === 0) refuse(`${name} is empty`);
  if (extension === 'txt' || extension === 'csv') return 'text/plain; charset=utf-8';
  if (!SHOWN_TYPES.some(({ extensions }) => extensions.includes(extension))) return DOWNLOAD_ONLY;
  const head = content.toString('latin1', 0, 8);
  return (
    SHOWN_TYPES.find(({ start }) => head.startsWith(start))?.type ??
    refuse(`${name} is damaged, or is not a .${extension} file`)
  );
}

interface StoredFile {
  file_name: string;
  content_type: string;
  file_size: number;
  storage_key: string;
  user_id: number;
  updated_at: string;
}

export async function storeUpload({ services, actor, now }: Context, file: File): Promise<StoredFile> {
  const name = file.name.replace(/[\\/\p{Cc}\p{Cf}]/gu, '_').slice(-200);
  const content = Buffer.from(await file.arrayBuffer());
  return {
    file_name: name,
    content_type: contentTypeOf(name, content),
    file_size: content.length,
    storage_key: await services.files.put(content),
    user_id: actor.id,
    updated_at: now.toISOString(),
  };
}

export function checkAttachmentType(ctx: Context, ownerType: string, type: string | null): void {
  const { types } = ownerKind(ctx, ownerType);
  if (types && !types.includes(type ?? '')) refuse(attachmentMessages.noType, 'attachment_type');
}

export interface Upload {
  file: File;
  title?: string | null;
  type: string | null;
}

/** The caller has checked that the actor may change the owner. */
export async function attachFiles(
  ctx: Context,
  owner: AttachmentOwnerKey,
  uploads: Upload[],
): Promise<number[]> {
  const ids: number[] = [];
  for (const { file, title, type } of uploads) {
    checkAttachmentType(ctx, owner.attachable_type, type);
    const stored = await storeUpload(ctx, file);
    const row = await insertRecord(ctx, 'attachments', {
      ...owner,
      ...stored,
      attachment_type: type,
      title: title || stored.file_name,
    });
    ids.push(row.id);
  }
  return ids;
}
