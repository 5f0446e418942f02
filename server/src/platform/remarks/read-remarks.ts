import type { Remark } from '@precinct/shared-api/platform';
import { type AliasedRawBuilder, sql } from 'kysely';
import { isStaff } from '../access/actor';
import type { Condition } from '../access/scope';
import type { Context } from '../context';
import { temporaryUrl } from '../files/attachment-list';
import type { RecordTable } from '../records/write-records';

/** Remarks of this type are hidden from suppliers and tenants. */
export const INTERNAL_REMARK = 'InternalRemark';

export type StoredPhoto = Remark['photos'][number] & { storage_key: string };
export type StoredRemark = Omit<Remark, 'photos'> & { work_item_id: number; photos: StoredPhoto[] };

/** For a query on `remarks`. `withPhotoUrls` completes its rows. */
export const REMARK_PHOTOS: AliasedRawBuilder<StoredPhoto[], 'photos'> = sql<StoredPhoto[]>`(
  select coalesce(jsonb_agg(
    jsonb_build_object('id', id, 'title', title, 'content_type', content_type, 'storage_key', storage_key) order by id
  ), '[]') from attachments where attachable_type = 'remarks' and attachable_id = remarks.id
)`.as('photos');

export function withPhotoUrls<Row extends { photos: StoredPhoto[] }>(ctx: Context, rows: Row[]): Row[] {
  return rows.map((row) => ({
    ...row,
    photos: row.photos.map((photo) => ({ ...photo, url: temporaryUrl(ctx, photo.storage_key) })),
  }));
}

/** Oldest first. The caller has checked that their records are in scope. */
export async function remarksWhere(ctx: Context, condition: Condition): Promise<StoredRemark[]> {
  const rows = await ctx.db
    .selectFrom('remarks')
    .innerJoin('users', 'users.id', 'remarks.user_id')
    .selectAll('remarks')
    .select(['users.name as user_name', REMARK_PHOTOS])
    .where(condition)
    .$if(!isStaff(ctx.actor), (query) => query.where('remark_type', '!=', INTERNAL_REMARK))
    .orderBy('remarks.id')
    .execute();
  return withPhotoUrls(ctx, rows);
}

export function remarksOf(ctx: Context, table: RecordTable, id: number): Promise<StoredRemark[]> {
  return remarksWhere(ctx, sql<boolean>`work_item_type = ${table} and work_item_id = ${id}`);
}

export function ofType<Row extends { remark_type: string }>(remarks: Row[], ...types: string[]): Row[] {
  return remarks.filter(({ remark_type }) => types.includes(remark_type));
}
