import { buffer } from 'node:stream/consumers';
import {
  attachmentExtensions,
  attachmentMessages,
  type AttachmentOwnerKey,
  extensionOf,
} from '@precinct/shared-api/platform';
import { actorIdOf, type SystemContext } from '../context';
import { refuse } from '../errors';
import { withIds } from '../records/update-all';
import { insertRecord } from '../records/write-records';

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
  user_id: number | null;
  updated_at: string;
}

async function store(
  ctx: SystemContext,
  sentName: string,
  content: Buffer,
  typeOf: typeof contentTypeOf,
): Promise<StoredFile> {
  const name = sentName.replace(/[\\/\p{Cc}\p{Cf}]/gu, '_').slice(-200);
  return {
    file_name: name,
    content_type: typeOf(name, content),
    file_size: content.length,
    storage_key: await ctx.services.files.put(content),
    user_id: actorIdOf(ctx),
    updated_at: ctx.now.toISOString(),
  };
}

export async function storeUpload(ctx: SystemContext, file: File): Promise<StoredFile> {
  return store(ctx, file.name, Buffer.from(await file.arrayBuffer()), contentTypeOf);
}

/** For a file that came by itself, as in a mail. Nobody is there to be refused, so one of an unknown kind is kept for download only. */
export async function attachReceived(
  ctx: SystemContext,
  owner: AttachmentOwnerKey,
  name: string,
  content: Buffer,
): Promise<{ id: number }> {
  const head = content.toString('latin1', 0, 8);
  const stored = await store(
    ctx,
    name,
    content,
    () => SHOWN_TYPES.find(({ start }) => head.startsWith(start))?.type ?? DOWNLOAD_ONLY,
  );
  return insertRecord(ctx, 'attachments', {
    ...owner,
    ...stored,
    attachment_type: null,
    title: stored.file_name,
  });
}

/** Gives a record files of its own with the same content, which outlive the originals. */
export async function copyAttachments(
  ctx: SystemContext,
  ids: number[],
  owner: AttachmentOwnerKey,
): Promise<void> {
  const originals = await ctx.db
    .selectFrom('attachments')
    .selectAll()
    .where(withIds(ids))
    .orderBy('id')
    .execute();
  for (const { id: _id, version: _version, ...original } of originals) {
    const storage_key = await ctx.services.files.put(
      await buffer(await ctx.services.files.read(original.storage_key)),
    );
    await insertRecord(ctx, 'attachments', {
      ...original,
      ...owner,
      storage_key,
      updated_at: ctx.now.toISOString(),
    });
  }
}

export function checkAttachmentType(ctx: SystemContext, ownerType: string, type: string | null): void {
  const types = ctx.services.attachmentOwners.find(({ table }) => table === ownerType)?.types;
  if (types && !types.includes(type ?? '')) refuse(attachmentMessages.noType, 'attachment_type');
}

export interface Upload {
  file: File;
  title?: string | null;
  type: string | null;
}

/** The caller has checked that the actor may change the owner. */
export async function attachFiles(
  ctx: SystemContext,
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
