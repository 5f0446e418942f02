import type { Readable } from 'node:stream';
import { filesApi } from '@precinct/shared-api/platform';
import { ZipFile } from 'yazl';
import type { SystemContext } from '../context';
import { type Download, publicRoute, type Route, route } from '../http/route';
import { DOWNLOAD_ONLY } from './attach-files';
import {
  attachmentByTicket,
  attachmentList,
  findAttachment,
  type StoredAttachment,
  withUrl,
} from './attachment-list';

async function downloadOf({ services }: SystemContext, file: StoredAttachment): Promise<Download> {
  return {
    name: file.file_name,
    contentType: file.content_type,
    body: await services.files.read(file.storage_key),
  };
}

function zipOf({ services }: SystemContext, files: StoredAttachment[]): Download {
  const zip = new ZipFile();
  const body = zip.outputStream as Readable;
  const fail = (error: Error): void => void body.destroy(error);
  zip.on('error', fail);
  const names = new Set<string>();
  for (const { id, file_name, storage_key } of files) {
    const plain = file_name.replaceAll(':', '_');
    const name = names.has(plain.toLowerCase()) ? `${id} ${plain}` : plain;
    names.add(name.toLowerCase());
    zip.addReadStreamLazy(name, { compress: false }, (give) => {
      services.files.read(storage_key).then((stream) => give(null, stream), fail);
    });
  }
  zip.end();
  return { name: 'attachments.zip', contentType: 'application/zip', body };
}

export const downloadRoutes: Route[] = [
  route(filesApi.download, async (ctx, { ids }) => {
    const files: StoredAttachment[] = [];
    for (const id of new Set(ids)) files.push(await findAttachment(ctx, id));
    return files[0] && files.length === 1 ? downloadOf(ctx, files[0]) : zipOf(ctx, files);
  }),

  route(filesApi.temporaryUrl, async (ctx, { id }) => {
    const { owner, ...attachment } = await findAttachment(ctx, id);
    return withUrl(ctx, await attachmentList.one(ctx, { ...attachment, time_zone: owner.time_zone }));
  }),

  publicRoute(filesApi.signed, async (ctx, { ticket }) => {
    const file = await attachmentByTicket(ctx, ticket);
    return { ...(await downloadOf(ctx, file)), inline: file.content_type !== DOWNLOAD_ONLY };
  }),
];
