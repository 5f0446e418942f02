import { migrations } from '../migrations';
import { openPrecinct } from '../open-precinct';
import { restoreBackup } from '../platform/backup/restore-backup';
import type { Config } from '../platform/config';

/** A backup of an earlier version is loaded as it was, and then migrated like any store. */
export async function restore(config: Config, file: string): Promise<string> {
  const { created_at, tables, file_keys, waiting_jobs } = await restoreBackup(config, migrations, file);
  const precinct = await openPrecinct(config);
  try {
    const ctx = precinct.newContext();
    for (const { data, ...job } of waiting_jobs) await ctx.services.jobs.enqueue(ctx, job, data);
  } finally {
    await precinct.close();
  }
  const rows = Object.values(tables).reduce((sum, count) => sum + count, 0);
  return `Restored ${rows} rows and ${file_keys.length} files, as they were at ${created_at}`;
}
