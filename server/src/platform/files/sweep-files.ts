import { sql } from 'kysely';
import { DAY, HOUR, later } from '../auth/tokens';
import type { SystemContext } from '../context';
import type { Job } from '../jobs/job-queue';

export const FILES_IN_USE = sql`(select storage_key from attachments union all select storage_key from release_files)`;

const HELD_UNTIL = 'files.held_until';

/** For a backup, which copies the files after it has read the rows. The sweep leaves them all meanwhile. */
export async function holdFiles({ db, now }: SystemContext): Promise<void> {
  const value = JSON.stringify(later(now, 6 * HOUR));
  await db
    .insertInto('settings')
    .values({ name: HELD_UNTIL, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** A file is stored before its row and outlives it, so a rollback loses nothing. This clears what is left over. */
export const sweepFiles: Job = {
  name: 'sweep-files',
  cron: '43 7,19 * * *',
  async run({ db, now, services: { files } }) {
    for await (const keys of files.keysOlderThan(new Date(now.getTime() - DAY))) {
      const { rows } = await sql<{ key: string }>`
        select key from unnest(${keys}::text[]) key
        where not exists (select from ${FILES_IN_USE} as used where storage_key = key)
          and not exists (select from settings where name = ${HELD_UNTIL} and value > ${JSON.stringify(now)})
      `.execute(db);
      for (const { key } of rows) await files.remove(key);
    }
  },
};
