import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { attachmentsApi, filesApi } from '@precinct/shared-api/platform';
import { authApi } from '@precinct/shared-api/session';
import { restore } from '../../commands/restore';
import { openPrecinct } from '../../open-precinct';
import { addOrder, photo, usePrecinct } from '../../testing';
import { Client } from '../../testing/client';
import { configOf, createStore, removeStore } from '../../testing/stores';
import { DAY } from '../auth/tokens';
import { writeBackup } from '../backup/write-backup';
import { s3FileStore } from './s3-file-store';
import { sweepFiles } from './sweep-files';

const api = usePrecinct();
const s3 = { bucket: 'precinct', region: 'us-east-1', endpoint: process.env.TEST_S3_ENDPOINT! };
if (!s3.endpoint) throw new Error('Run this under .ci/with-s3');

test('a missing bucket stops the start', async () => {
  await expect(s3FileStore({ ...s3, bucket: 'absent' })).rejects.toThrow('Cannot use the bucket absent');
});

test('a store moves from disk to a bucket by a backup, serves its files from there, and sweeps only strays', async () => {
  const store = await createStore();
  const backup = join(store.dataDir, 'backup.zip');
  const config = { ...configOf(store), s3 };
  const owner = {
    attachable_type: 'orders',
    attachable_id: (await addOrder(api)).id,
    attachment_type: 'Photo',
  };
  const old = await api.as('admin').call(attachmentsApi.addPhotos, { ...owner, photos: [photo('old.png')] });
  await writeBackup(api.precinct.newContext(), backup);
  await restore(config, backup);
  rmSync(backup);

  const precinct = await openPrecinct(config, () => api.clock.now);
  try {
    const { access_token } = await new Client(() => precinct.http).call(authApi.login, {
      email: 'admin@precinct.test',
      password: 'precinct-demo',
    });
    const admin = new Client(
      () => precinct.http,
      () => access_token,
    );
    const added = await admin.call(attachmentsApi.addPhotos, { ...owner, photos: [photo('new.png')] });
    const ctx = precinct.newContext();
    const stray = await ctx.services.files.put(Buffer.from('stray'));
    expect(await text(await ctx.services.files.read(stray))).toBe('stray');

    await sweepFiles.run({ ...ctx, now: new Date(Date.now() + 2 * DAY) }, {});
    await expect(ctx.services.files.read(stray)).rejects.toThrow();
    expect(String(await admin.download(filesApi.download, old))).toContain('old.png');
    expect(String(await admin.download(filesApi.download, added))).toContain('new.png');
    expect(readdirSync(store.dataDir)).not.toContain('files');
  } finally {
    await precinct.close();
    await removeStore(store);
  }
}, 180_000);
