import { sql } from 'kysely';
import { DAY } from '../auth/tokens';
import type { Job } from '../jobs/job-queue';

/** A file is stored before its row and outlives it, so a rollback loses nothing. This clears what is left over. */
export const sweepFiles: Job = {
  name: 'sweep-files',
  cron: '43 19 * * *',
  async run({ db, now, services: { files } }) {
    for await (const keys of files.keysOlderThan(new Date(now.getTime() - DAY))) {
      const { rows } = await sql<{ key: string }>`
        select key from unnest(${keys}::text[]) key
        where not exists (select from attachments where storage_key = key)
          and not exists (select from release_files where storage_key = key)
      `.execute(db);
      for (const { key } of rows) await files.remove(key);
    }
  },
};
