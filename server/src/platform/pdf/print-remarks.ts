import { buffer } from 'node:stream/consumers';
import { formatInstant } from '@precinct/shared-api';
import type { Content } from 'pdfmake/interfaces';
import type { SystemContext } from '../context';
import type { StoredPhoto, StoredRemark } from '../remarks/read-remarks';
import { SOFT } from './pdf-of';

const PER_ROW = 3;
const BOX: [width: number, height: number] = [160, 120];

/** Made small and plain first, so that a huge or damaged picture cannot swell or break the document. */
async function picture({ services }: SystemContext, photo: StoredPhoto): Promise<Content> {
  const named: Content = { text: `File: ${photo.title}`, color: SOFT };
  if (!photo.content_type.startsWith('image/')) return named;
  const { default: sharp } = await import('sharp');
  const content = await buffer(await services.files.read(photo.storage_key));
  const small = await sharp(content, { limitInputPixels: 64_000_000 })
    .autoOrient()
    .resize(640, 480, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 75 })
    .toBuffer()
    .catch(() => undefined);
  return small ? { image: `data:image/jpeg;base64,${small.toString('base64')}`, fit: BOX } : named;
}

export async function printPhotos(ctx: SystemContext, photos: StoredPhoto[]): Promise<Content[]> {
  const rows: Content[] = [];
  for (let at = 0; at < photos.length; at += PER_ROW) {
    const pictures = await Promise.all(photos.slice(at, at + PER_ROW).map((photo) => picture(ctx, photo)));
    const columns = pictures.map((one) => ({ width: BOX[0], stack: [one] }));
    rows.push({ columns, columnGap: 8, margin: [0, 4, 0, 0], unbreakable: true });
  }
  return rows;
}

export interface PrintOptions {
  timeZone: string;
  withPhotos: boolean;
}

/** A remark that is longer than this may run over a page. One that must not and cannot fit would be left out. */
const SHORT_REMARK = 600;

/** Each with its author and time, under a heading that stays on the page of the first. */
export async function printRemarks(
  ctx: SystemContext,
  heading: Content,
  remarks: StoredRemark[],
  { timeZone, withPhotos }: PrintOptions,
): Promise<Content[]> {
  const printed: Content[] = [];
  for (const { description, user_name, time_stamp, photos } of remarks) {
    const byline: Content = {
      text: `${user_name}, ${formatInstant(time_stamp, timeZone)}`,
      color: SOFT,
      fontSize: 8,
    };
    const [firstRow = [], ...rows] = withPhotos ? await printPhotos(ctx, photos) : [];
    const opening = [printed.length === 0 ? heading : [], description || [], byline, firstRow];
    const isShort = description.length <= SHORT_REMARK && description.split('\n').length <= 20;
    printed.push({ stack: [{ stack: opening, unbreakable: isShort }, ...rows], margin: [0, 0, 0, 6] });
  }
  return printed;
}
