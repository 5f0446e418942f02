import { type BulkResult, limits } from '@precinct/shared-api';
import { type RemarkInput, remarksApi } from '@precinct/shared-api/platform';
import { isStaff } from '../access/actor';
import type { Context } from '../context';
import { notFound, refuse } from '../errors';
import { attachFiles } from '../files/attach-files';
import {
  type AttachmentOwner,
  findWorkItem,
  lockWorkItem,
  type WorkItem,
  whyNotChangedBy,
} from '../files/attachment-owner';
import { type Route, route } from '../http/route';
import { deleteOrRefuse, deleteRecords } from '../records/delete-records';
import { type RecordTable, saveRecord, type Stored } from '../records/write-records';
import { INTERNAL_REMARK } from './read-remarks';

export interface RemarkPlace {
  table: RecordTable;
  id: number;
  remark_type: string;
  part_id?: number;
  /** Now, unless given. */
  time_stamp?: string;
}

type RemarkKey = WorkItem & { remark_type: string };

async function whyLocked(ctx: Context, key: RemarkKey): Promise<string | undefined> {
  const record = await lockWorkItem(ctx, key);
  if (key.remark_type === INTERNAL_REMARK && !isStaff(ctx.actor))
    return "Only the estate's staff write internal remarks";
  return (
    whyNotChangedBy(ctx, key.work_item_type, record) ??
    (record.whyRemarkLocked ? record.whyRemarkLocked(key.remark_type) : record.whyLocked)
  );
}

async function findRemark(ctx: Context, id: number): Promise<Stored<'remarks'>> {
  const remark = await ctx.db.selectFrom('remarks').selectAll().where('id', '=', id).executeTakeFirst();
  return remark && (remark.remark_type !== INTERNAL_REMARK || isStaff(ctx.actor))
    ? remark
    : notFound('remark');
}

const whyNotOwn = ({ actor }: Context, { user_id }: { user_id: number }): string | undefined =>
  actor.isSuper || user_id === actor.id ? undefined : 'Only the person who wrote a remark can change it';

/** Adds a remark to a record that the actor may change, or changes one of their own. It answers the remark's id. */
export async function saveRemark(
  ctx: Context,
  place: RemarkPlace,
  input: RemarkInput,
): Promise<{ id: number }> {
  const key = {
    work_item_type: place.table,
    work_item_id: place.id,
    remark_type: place.remark_type,
    part_id: place.part_id ?? null,
  };
  const locked = await whyLocked(ctx, key);
  if (locked) refuse(locked);
  const before = input.remark_id ? await findRemark(ctx, input.remark_id) : undefined;
  if (before && Object.entries(key).some(([name, value]) => before[name as keyof typeof key] !== value))
    notFound('remark');
  const foreign = before && whyNotOwn(ctx, before);
  if (foreign) refuse(foreign);

  const { id } = await saveRecord(
    ctx,
    'remarks',
    {
      ...key,
      description: input.description ?? '',
      time_stamp: place.time_stamp ?? before?.time_stamp ?? ctx.now.toISOString(),
      user_id: before?.user_id ?? ctx.actor.id,
    },
    before,
  );
  const owner = { attachable_type: 'remarks', attachable_id: id };
  const stored = await ctx.db
    .selectFrom('attachments')
    .select('id')
    .where((where) => where.and(owner))
    .execute();
  const dropped = stored.filter((photo) => input.attachment_del_ids.includes(photo.id));
  const count = stored.length - dropped.length + input.photos.length;
  if (count === 0 && !input.description) refuse('Write something, or add a photo', 'description');
  if (count > limits.filesPerUpload) refuse(`A remark has at most ${limits.filesPerUpload} photos`, 'photos');
  await deleteOrRefuse(ctx, 'attachments', dropped, 'A photo');
  await attachFiles(
    ctx,
    owner,
    input.photos.map((file) => ({ file, type: null })),
  );
  return { id };
}

/** Deletes those that are the actor's own, on records that they may change. */
export async function deleteRemarks(ctx: Context, remarks: { id: number }[]): Promise<BulkResult> {
  const skipped: BulkResult['skipped'] = [];
  for (const { id } of remarks) {
    const remark = await findRemark(ctx, id);
    const reason = (await whyLocked(ctx, remark)) ?? whyNotOwn(ctx, remark);
    if (reason) skipped.push({ id, reason });
  }
  const free = remarks.filter(({ id }) => !skipped.some((one) => one.id === id));
  const deleted = await deleteRecords(ctx, 'remarks', free);
  return { total: deleted.total, skipped: [...skipped, ...deleted.skipped] };
}

/** Whoever sees a record sees the photos of its remarks. */
export const remarkPhotos: AttachmentOwner = {
  table: 'remarks',
  changePermission: [],
  async find(ctx, id) {
    const { contract_id, lft, time_zone } = await findWorkItem(ctx, await findRemark(ctx, id));
    return { contract_id, lft, time_zone, whyLocked: 'Edit the remark to change its photos' };
  },
};

export const remarkRoutes: Route[] = [
  route(remarksApi.delete, async (ctx, { id }) => {
    const [stays] = (await deleteRemarks(ctx, [{ id }])).skipped;
    return stays ? refuse(stays.reason) : { id };
  }),
];
