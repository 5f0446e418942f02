import { timingSafeEqual } from 'node:crypto';
import {
  type Attachment,
  type AttachmentOwnerKey,
  attachmentsApi,
  type FileLink,
} from '@precinct/shared-api/platform';
import { type Selectable, sql } from 'kysely';
import { MINUTE } from '../auth/tokens';
import type { Context, SystemContext } from '../context';
import type { Tables } from '../db/tables';
import { notFound } from '../errors';
import { defineList } from '../lists/define-list';
import { withIds } from '../records/update-all';
import type { RecordTable } from '../records/write-records';
import { findOwner, type OwnerRecord } from './attachment-owner';

const TICKET_STEP = 15 * MINUTE;

export type StoredAttachment = Selectable<Tables['attachments']>;

const signature = ({ services }: SystemContext, key: string, expiry: string): string =>
  services.secrets.sign(`file ${key} ${expiry}`);

/** Lasts 15 to 30 minutes. It changes only once a step, so a refreshed list does not fetch its pictures again. */
export function temporaryUrl(ctx: SystemContext, key: string): string {
  const expiry = String((Math.floor(ctx.now.getTime() / TICKET_STEP) + 2) * TICKET_STEP);
  return `${ctx.services.config.apiUrl}/api/files/signed?ticket=${key}.${expiry}.${signature(ctx, key, expiry)}`;
}

export async function attachmentByTicket(ctx: SystemContext, ticket: string): Promise<StoredAttachment> {
  const [key = '', expiry = '', signed = ''] = ticket.split('.');
  const [given, expected] = [Buffer.from(signed), Buffer.from(signature(ctx, key, expiry))];
  const isValid =
    given.length === expected.length &&
    timingSafeEqual(given, expected) &&
    Number(expiry) > ctx.now.getTime();
  const row = isValid
    ? await ctx.db.selectFrom('attachments').selectAll().where('storage_key', '=', key).executeTakeFirst()
    : undefined;
  return row ?? notFound('file');
}

export function withUrl<Item extends Attachment & { storage_key: string }>(
  ctx: SystemContext,
  row: Item,
): Item {
  return { ...row, url: { original: temporaryUrl(ctx, row.storage_key) } };
}

/** One record's attachments. The caller finds that record first, through its scope. */
export const attachmentList = defineList(
  attachmentsApi.list,
  ({ db }, owner: AttachmentOwnerKey & { time_zone: string }) =>
    db
      .selectFrom('attachments')
      .leftJoin('users', 'users.id', 'attachments.user_id')
      .select([
        'attachments.id',
        'attachable_type',
        'attachable_id',
        'attachment_type',
        'file_size',
        'storage_key',
      ])
      .select([
        'title as image_file_title',
        'file_name as image_file_name',
        'content_type as image_content_type',
      ])
      .select([
        'updated_at as image_updated_at',
        sql<string>`coalesce(users.name, 'Received from outside')`.as('user_name'),
        'users.department as user_department',
      ])
      .select([
        'users.organization_id',
        sql<string>`upper(substring(file_name from '[^.]*$'))`.as('file_type'),
        sql<string>`${owner.time_zone}::text`.as('time_zone'),
        sql<Attachment['url']>`null`.as('url'),
      ])
      .where('attachable_type', '=', owner.attachable_type)
      .where('attachable_id', '=', owner.attachable_id),
);

/** The files of records that show them as their own part. The caller has checked that those are in scope. */
export async function filesOf(
  ctx: SystemContext,
  table: RecordTable,
  ids: number[],
  /** Only those that the people of this company attached. */
  { sentBy }: { sentBy?: number } = {},
): Promise<(FileLink & { attachable_id: number })[]> {
  const files = await ctx.db
    .selectFrom('attachments')
    .selectAll()
    .where('attachable_type', '=', table)
    .where(withIds(ids, 'attachable_id'))
    .$if(sentBy !== undefined, (query) =>
      query.where('user_id', 'in', sql<number>`(select id from users where organization_id = ${sentBy})`),
    )
    .orderBy('id')
    .execute();
  return files.map(({ id, attachable_id, file_name, content_type, file_size, storage_key }) => ({
    id,
    attachable_id,
    file_name,
    content_type,
    file_size,
    url: temporaryUrl(ctx, storage_key),
  }));
}

/** An attachment, if its owner is in scope. */
export async function findAttachment(
  ctx: Context,
  id: number,
): Promise<StoredAttachment & { owner: OwnerRecord }> {
  const row =
    (await ctx.db.selectFrom('attachments').selectAll().where('id', '=', id).executeTakeFirst()) ??
    notFound('attachment');
  return { ...row, owner: await findOwner(ctx, row) };
}
