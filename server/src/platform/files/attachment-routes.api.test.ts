import { limits } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { ordersApi } from '@precinct/shared-api/orders';
import { attachmentMessages, attachmentsApi, filesApi } from '@precinct/shared-api/platform';
import { addCase, addOrder, NOW, photo, refusal, usePrecinct } from '../../testing';
import { DAY, MINUTE } from '../auth/tokens';
import { sweepFiles } from './sweep-files';

const api = usePrecinct();
const [officer, supplier] = [api.as('officer'), api.as('supplier')];
const bytesOf = async (file: File) => Buffer.from(await file.arrayBuffer());
const open = (url: string) => api.precinct.http.inject(url);
const newOrder = async () => ({ attachable_type: 'orders', attachable_id: (await addOrder(api)).id });

async function attach(photos: File[], by = officer) {
  const owner = await newOrder();
  const { ids } = await by.call(attachmentsApi.addPhotos, { ...owner, attachment_type: 'Other', photos });
  return { owner, ids, id: ids[0]!, items: (await officer.call(attachmentsApi.list, owner)).items };
}

/** The entries of a zip file that is stored without compression, read from its central directory. */
function unzip(zip: Buffer) {
  const entries: Record<string, string> = {};
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1)) {
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    entries[zip.toString('utf8', at + 46, at + 46 + zip.readUInt16LE(at + 28))] = zip.toString(
      'utf8',
      start,
      start + zip.readUInt32LE(at + 20),
    );
  }
  return entries;
}

describe('uploads', () => {
  test('are listed with their details, and download unchanged', async () => {
    const file = photo('电梯 after.PNG');
    const { id, items } = await attach([file], supplier);
    expect(items).toMatchObject([
      {
        id,
        image_file_name: '电梯 after.PNG',
        image_content_type: 'image/png',
        file_type: 'PNG',
        file_size: file.size,
        user_name: 'Kelvin Ong',
        user_department: 'Service',
        image_updated_at: NOW,
      },
    ]);
    expect(items[0]).not.toHaveProperty('storage_key');
    expect(await officer.download(filesApi.download, { ids: [id] })).toEqual(await bytesOf(file));
  });

  test.each([
    ['run.exe', 'MZ', attachmentMessages.wrongFormat],
    ['drawing.svg', '<svg/>', attachmentMessages.wrongFormat],
    ['empty.pdf', '', 'empty.pdf is empty'],
    ['page.png', '<html>', 'is not a .png file'],
    ['large.txt', 'x'.repeat(limits.fileBytes + 1), 'at most 25 MB'],
  ])('refuse %s, and keep none of the files sent with it', async (name, content, words) => {
    const owner = await newOrder();
    const photos = [photo(), new File([content], name)];
    expect(
      await officer.fail(attachmentsApi.addPhotos, { ...owner, attachment_type: 'Other', photos }),
    ).toEqual(refusal(422, words));
    expect(await officer.call(attachmentsApi.list, owner)).toEqual({ items: [], total: 0 });
  });

  test('need a file, a type where the owner has types, and the right to change the owner', async () => {
    const input = { ...(await newOrder()), attachment_type: 'Photo', photos: [photo()] };
    expect(await officer.fail(attachmentsApi.addPhotos, { ...input, photos: [] })).toEqual(
      refusal(422, attachmentMessages.noFile),
    );
    expect(await officer.fail(attachmentsApi.addPhotos, { ...input, attachment_type: null })).toEqual(
      refusal(422, attachmentMessages.noType),
    );
    expect(await officer.fail(attachmentsApi.addPhotos, { ...input, attachable_type: 'roles' })).toEqual(
      refusal(422, 'belong to one of'),
    );
    expect(await api.as('auditor').fail(attachmentsApi.addPhotos, input)).toEqual(
      refusal(422, 'You may not update work orders'),
    );
  });

  test('can be retitled, or given a new file, which voids the old address', async () => {
    const { id, items } = await attach([photo()]);
    await officer.call(attachmentsApi.update, { id, file_title: 'Lobby' });
    expect(await officer.call(filesApi.temporaryUrl, { id })).toMatchObject({
      image_file_title: 'Lobby',
      image_file_name: 'after.png',
      attachment_type: 'Other',
    });
    await officer.call(attachmentsApi.update, { id, photo: new File(['new'], 'note.txt') });
    expect(String(await officer.download(filesApi.download, { ids: [id] }))).toBe('new');
    expect((await open(items[0]!.url.original)).statusCode).toBe(404);
  });

  test("a supplier cannot change the estate's files, nor its own once the work is verified", async () => {
    const theirs = await attach([photo()]);
    expect(await supplier.fail(attachmentsApi.delete, { ids: theirs.ids })).toEqual(
      refusal(422, 'Another company'),
    );
    expect(await supplier.fail(attachmentsApi.update, { id: theirs.id, file_title: 'Mine' })).toEqual(
      refusal(422, 'Another company'),
    );

    const own = await attach([photo()], supplier);
    for (const status of ['Completed', 'Verified'] as const)
      await officer.call(ordersApi.setStatus, { id: own.owner.attachable_id, status });
    expect(await supplier.fail(attachmentsApi.delete, { ids: own.ids })).toEqual(
      refusal(422, 'can no longer change'),
    );
  });
});

describe('a temporary address', () => {
  test('shows a picture without a token, for up to half an hour', async () => {
    const url = (await attach([photo()])).items[0]!.url.original;
    api.clock.advance(15 * MINUTE);
    const { rawPayload, headers } = await open(url);
    expect(rawPayload).toEqual(await bytesOf(photo()));
    expect(headers).toMatchObject({
      'content-type': 'image/png',
      'content-disposition': 'inline; filename="after.png"',
    });
    api.clock.advance(15 * MINUTE);
    expect((await open(url)).statusCode).toBe(404);
  });

  test('cannot be extended, or pointed at another file', async () => {
    const { items } = await attach([photo('a.png'), photo('b.png')]);
    const [[key, expiry, signature], [otherKey]] = items.map(({ url }) =>
      url.original.split('=')[1]!.split('.'),
    ) as [string[], string[]];
    for (const parts of [
      [key, Number(expiry) + 1, signature],
      [otherKey, expiry, signature],
      [key, expiry],
    ]) {
      expect(await api.visitor().fail(filesApi.signed, { ticket: parts.join('.') })).toEqual(refusal(404));
    }
  });

  test('never lets a browser show an uploaded page', async () => {
    const { items } = await attach([new File(['<script></script>'], 'page.html')]);
    expect((await open(items[0]!.url.original)).headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment; filename="page.html"',
      'content-security-policy': "default-src 'none'; sandbox",
      'x-content-type-options': 'nosniff',
    });
  });
});

test('several files download as one zip, in which equal names stay apart', async () => {
  const { ids } = await attach([
    new File(['one'], 'note.txt'),
    new File(['two'], 'Note.txt'),
    new File(['three'], '电梯.txt'),
  ]);
  expect(unzip(await officer.download(filesApi.download, { ids }))).toEqual({
    'note.txt': 'one',
    [`${ids[1]} Note.txt`]: 'two',
    '电梯.txt': 'three',
  });
});

test('deleting a record deletes its attachments, and the sweep then removes their files and no others', async () => {
  const { id } = await addCase(api);
  const { ids } = await officer.call(attachmentsApi.add, { type: 'cases', id, attachments: [photo()] });
  const { storage_key } = await api.db
    .selectFrom('attachments')
    .selectAll()
    .where('id', 'in', ids)
    .executeTakeFirstOrThrow();
  const kept = await attach([photo()]);
  await officer.call(casesApi.delete, { ids: [id] });
  expect(await officer.fail(filesApi.download, { ids })).toEqual(refusal(404));

  // A file's age is by the machine's clock.
  const ctx = { ...api.precinct.newContext(), now: new Date(Date.now() + 2 * DAY) };
  await sweepFiles.run(ctx, {});
  await expect(ctx.services.files.read(storage_key)).rejects.toThrow('ENOENT');
  expect(await officer.download(filesApi.download, { ids: kept.ids })).toEqual(await bytesOf(photo()));
});
