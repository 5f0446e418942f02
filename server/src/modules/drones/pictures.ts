import { createHash, timingSafeEqual } from 'node:crypto';
import type { ParsedInputOf } from '@precinct/shared-api';
import { type DroneInspection, droneInspectionsApi } from '@precinct/shared-api/drones';
import { z } from 'zod';
import {
  attachFiles,
  authorize,
  type Context,
  type Download,
  filesOf,
  findOwnerToChange,
  inTransaction,
  notFound,
  refuse,
  type Route,
  route,
} from '../../platform';
import { placeOf } from './facilities';
import { connectGaruda } from './garuda-client';
import { inspectionList } from './inspections';
import { garudaId } from './mirror';

/** By a file's first bytes. Whatever else Garuda sends is refused, so nothing that it serves can run in the portal. */
const FORMATS = [
  { start: '\xff\xd8\xff', extension: 'jpg', type: 'image/jpeg' },
  { start: '\x89PNG', extension: 'png', type: 'image/png' },
];

const images = z.object({ images: z.array(z.object({ media_id: garudaId })) });

/** Our token opens every picture of the company, so a caller gets only those that were listed for this inspection. */
function mediaKey({ services }: Context, { id }: DroneInspection, mediaId: string): string {
  return `${services.secrets.sign(`drone media ${id} ${mediaId}`)}.${mediaId}`;
}

async function fetchPicture(
  ctx: Context,
  inspection: DroneInspection,
  media: string,
  size: string,
): Promise<Download & { body: Buffer }> {
  const mediaId = media.slice(media.indexOf('.') + 1);
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (!timingSafeEqual(digest(media), digest(mediaKey(ctx, inspection, mediaId)))) notFound('picture');
  const body = await (await connectGaruda(ctx)).picture(mediaId, size);
  const format =
    FORMATS.find(({ start }) => body.toString('latin1', 0, 8).startsWith(start)) ??
    refuse('Garuda sent a file that is not a JPEG or PNG picture');
  return {
    name: `drone-${mediaId.replace(/[^\w-]/g, '').slice(0, 60)}.${format.extension}`,
    contentType: format.type,
    body,
    inline: true,
  };
}

async function attachPictures(
  ctx: Context,
  { id, media }: ParsedInputOf<typeof droneInspectionsApi.attach>,
): Promise<{ total: number }> {
  const inspection = await inspectionList.one(ctx, { id });
  authorize(ctx.actor, 'drone_inspection:update', placeOf(inspection));
  const job = {
    attachable_type: 'jobs',
    attachable_id: inspection.job_id ?? refuse('Link the inspection to a job first'),
  };
  await findOwnerToChange(ctx, job);
  const files: File[] = [];
  for (const one of new Set(media)) {
    const { name, body } = await fetchPicture(ctx, inspection, one, 'fullscreen');
    files.push(new File([new Uint8Array(body)], name));
  }
  return inTransaction(ctx, async (trx) => {
    await findOwnerToChange(trx, job);
    const attached = new Set(
      (await filesOf(trx, 'jobs', [job.attachable_id])).map(({ file_name }) => file_name),
    );
    const fresh = files.filter(({ name }) => !attached.has(name));
    if (fresh.length === 0) refuse('The job has these pictures already');
    await attachFiles(
      trx,
      job,
      fresh.map((file) => ({ file, type: 'Photo' })),
    );
    return { total: fresh.length };
  });
}

export const pictureRoutes: Route[] = [
  route(droneInspectionsApi.documents, async (ctx, key) => {
    const inspection = await inspectionList.one(ctx, key);
    const query = new URLSearchParams({ inspection_ids: inspection.inspection_id });
    const found = await (await connectGaruda(ctx)).ask(`/images?${query}`, images);
    const items = found.images.map(({ media_id }, at) => ({
      name: `Picture ${at + 1}`,
      media: mediaKey(ctx, inspection, media_id),
    }));
    return { items, total: items.length };
  }),
  route(droneInspectionsApi.media, async (ctx, { id, media, size }) =>
    fetchPicture(ctx, await inspectionList.one(ctx, { id }), media, size),
  ),
  route(droneInspectionsApi.attach, attachPictures, { ownTransactions: true }),
];
