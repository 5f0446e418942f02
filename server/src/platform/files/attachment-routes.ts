import type { ParsedInputOf, Selection } from '@precinct/shared-api';
import { type AttachmentOwnerKey, attachmentsApi } from '@precinct/shared-api/platform';
import type { Context } from '../context';
import { refuse } from '../errors';
import { type Route, route } from '../http/route';
import { deleteRecords } from '../records/delete-records';
import { updateRecord } from '../records/write-records';
import { attachFiles, checkAttachmentType, storeUpload } from './attach-files';
import { attachmentList, findAttachment, withUrl } from './attachment-list';
import { findOwner, findOwnerToChange } from './attachment-owner';

function whyNotTheirs(
  { actor }: Context,
  { organization_id }: { organization_id: number | null },
): string | undefined {
  const isOutsider = actor.isSupplier || actor.kind === 'tenant';
  return isOutsider && organization_id !== actor.organizationId
    ? 'Another company attached this file'
    : undefined;
}

async function add(
  ctx: Context,
  owner: AttachmentOwnerKey,
  files: File[],
  { file_title, attachment_type }: { file_title: string | null; attachment_type: string | null },
): Promise<{ ids: number[] }> {
  await findOwnerToChange(ctx, owner);
  return {
    ids: await attachFiles(
      ctx,
      owner,
      files.map((file) => ({ file, title: file_title, type: attachment_type })),
    ),
  };
}

export async function changeAttachment(
  ctx: Context,
  { id, photo, file_title, attachment_type }: ParsedInputOf<typeof attachmentsApi.update>,
): Promise<{ id: number }> {
  const attachment = await findAttachment(ctx, id);
  const { time_zone } = await findOwnerToChange(ctx, attachment);
  const reason = whyNotTheirs(ctx, await attachmentList.one(ctx, { ...attachment, time_zone }));
  if (reason) refuse(reason);
  const type = attachment_type ?? attachment.attachment_type;
  checkAttachmentType(ctx, attachment.attachable_type, type);
  const replacement = photo && (await storeUpload(ctx, photo));
  const title = file_title ?? replacement?.file_name ?? attachment.title;
  return updateRecord(ctx, 'attachments', { id }, { ...replacement, title, attachment_type: type });
}

/** A selection of ids need not name its owner: it is that of the first. */
async function ownerOfSelection(
  ctx: Context,
  input: Selection & Partial<AttachmentOwnerKey>,
): Promise<AttachmentOwnerKey> {
  const { attachable_type, attachable_id } =
    input.attachable_id === undefined
      ? await findAttachment(ctx, input.ids?.[0] ?? refuse('Please select a item'))
      : input;
  return { attachable_type: attachable_type ?? '', attachable_id: attachable_id ?? 0 };
}

export const attachmentRoutes: Route[] = [
  route(attachmentsApi.list, async (ctx, input) => {
    const { time_zone } = await findOwner(ctx, input);
    const { items, total } = await attachmentList.page(ctx, { ...input, time_zone });
    return { items: items.map((row) => withUrl(ctx, row)), total };
  }),

  route(attachmentsApi.addPhotos, (ctx, { attachable_type, attachable_id, photos, ...details }) =>
    add(ctx, { attachable_type, attachable_id }, photos, details),
  ),

  route(attachmentsApi.add, (ctx, { type, id, attachments, ...details }) =>
    add(ctx, { attachable_type: type, attachable_id: id }, attachments, details),
  ),

  route(attachmentsApi.update, changeAttachment),

  route(attachmentsApi.delete, async (ctx, input) => {
    const owner = await ownerOfSelection(ctx, input);
    const { time_zone } = await findOwnerToChange(ctx, owner);
    return attachmentList.bulk(
      ctx,
      { ...input, ...owner, time_zone },
      {
        whyNot: (row) => whyNotTheirs(ctx, row),
        run: (rows) => deleteRecords(ctx, 'attachments', rows),
      },
    );
  }),
];
