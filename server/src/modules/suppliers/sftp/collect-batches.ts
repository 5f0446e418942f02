import { posix } from 'node:path';
import { limits, type OutputOf } from '@precinct/shared-api';
import {
  type BatchFileType,
  batchFileTypes,
  sftpFolders,
  type sftpSourcesApi,
} from '@precinct/shared-api/suppliers';
import { type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import { ApiError, type Job, MINUTE, type Stored, type SystemContext, type Tables } from '../../../platform';
import { arrivalOf, logArrival } from '../batches/log-arrival';
import { receiveFile } from '../batches/receive-file';
import { type RemoteFile, type Sftp, visit } from './sftp-client';

const FILES_PER_VISIT = 50;
const SETTLES_IN = 2 * MINUTE;
const UNFINISHED = /^\.|\.(part|filepart|partial|tmp|crdownload)$/i;

type Source = Stored<'sftp_sources'> & {
  supplier_name: string;
  password: string | null;
  private_key: string | null;
};
type Collection = OutputOf<typeof sftpSourcesApi.collect>;

export function sourcesWithSecrets(
  { db }: SystemContext,
  { onlyActive = true } = {},
): SelectQueryBuilder<{ source: Source }, 'source', Source> {
  const sources = db
    .selectFrom('sftp_sources')
    .innerJoin('sftp_states', 'sftp_states.source_id', 'sftp_sources.id')
    .innerJoin('organizations as supplier', 'supplier.id', 'sftp_sources.supplier_id')
    .selectAll('sftp_sources')
    .select(['supplier.name as supplier_name', 'password', 'private_key'])
    .where(sql<boolean>`${sql.lit(!onlyActive)} or (sftp_sources.active and supplier.active)`);
  return db.selectFrom(sources.as('source')).selectAll().orderBy('id');
}

/**
 * Notes a file, and says what to do with it. It is finished once it has not changed for a while: by its own time of
 * change, or, where the server's clock is ahead, since we first saw it so.
 */
async function stateOf(
  { db, now }: SystemContext,
  source_id: number,
  path: string,
  file: RemoteFile,
): Promise<'collected' | 'unfinished' | 'ready'> {
  const stamp = `${file.size} ${file.modified}`;
  const known = await db
    .selectFrom('sftp_files')
    .selectAll()
    .where((where) => where.and({ source_id, path, stamp }))
    .executeTakeFirst();
  if (known?.is_collected) return 'collected';
  if (!known) {
    const seen = { stamp, seen_at: now.toISOString(), is_collected: false };
    await db
      .insertInto('sftp_files')
      .values({ source_id, path, ...seen })
      .onConflict((conflict) => conflict.columns(['source_id', 'path']).doUpdateSet(seen))
      .execute();
  }
  const stillSince = Math.min(file.modified, known ? Date.parse(known.seen_at) : Infinity);
  return file.size > 0 && !UNFINISHED.test(file.name) && now.getTime() - stillSince >= SETTLES_IN
    ? 'ready'
    : 'unfinished';
}

async function collectFolder(
  ctx: SystemContext,
  source: Source,
  sftp: Sftp,
  file_type: BatchFileType,
  result: Collection,
): Promise<void> {
  const folder = posix.join(source.folder, sftpFolders[file_type]);
  const files = ((await sftp.list(folder)) ?? []).sort(
    (a, b) => a.modified - b.modified || a.name.localeCompare(b.name),
  );
  const delivery = {
    contract_id: source.contract_id,
    supplier_id: source.supplier_id,
    file_type,
    submission_mode: 'SFTP',
  } as const;
  let budget = FILES_PER_VISIT;

  for (const file of files) {
    const path = posix.join(folder, file.name);
    const state = await stateOf(ctx, source.id, path, file);
    if (state === 'collected') continue;
    const isTooLarge = file.size > limits.fileBytes;
    const content =
      state === 'ready' && budget-- > 0 && (isTooLarge ? Buffer.alloc(0) : await sftp.download(path, file));
    if (!content) {
      result.left_for_later += 1;
      continue;
    }
    try {
      if (isTooLarge)
        await logArrival(
          ctx,
          arrivalOf(ctx, { ...delivery, file }),
          'Refused',
          `A file is at most ${limits.fileBytes / 2 ** 20} MB`,
        );
      const batch = isTooLarge
        ? undefined
        : await receiveFile(ctx, { ...delivery, file: new File([new Uint8Array(content)], file.name) });
      if (batch?.batch_id) result.batch_ids.push(batch.batch_id);
      else result.passed_over += 1;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      result.passed_over += 1;
    }
    // After a crash just before this, the file is fetched again and found to be a repeat.
    await ctx.db
      .updateTable('sftp_files')
      .set({ is_collected: true })
      .where((where) => where.and({ source_id: source.id, path }))
      .execute();
  }
}

/** Nothing on a server is moved or deleted. One that fails shows why, and holds up no other. */
export async function visitSource<Result>(
  { services: { secrets } }: SystemContext,
  source: Source,
  work: (sftp: Sftp) => Promise<Result>,
): Promise<Result> {
  const { host, port, username, host_key, password, private_key, folder } = source;
  const secret = private_key
    ? { privateKey: secrets.decrypt(private_key) }
    : { password: secrets.decrypt(password ?? '') };
  return visit({ host, port, username, host_key, ...secret }, async (sftp) => {
    if (!(await sftp.list(folder))) throw new Error(`The server has no folder ${folder}`);
    return work(sftp);
  });
}

export async function collectFrom(
  ctx: SystemContext,
  sources: Source[],
  types: readonly BatchFileType[],
): Promise<Collection> {
  const result: Collection = { batch_ids: [], passed_over: 0, left_for_later: 0, problems: [] };
  for (const source of sources) {
    const record = (outcome: Updateable<Tables['sftp_states']>): Promise<unknown> =>
      ctx.db.updateTable('sftp_states').set(outcome).where('source_id', '=', source.id).execute();
    try {
      await visitSource(ctx, source, async (sftp) => {
        for (const type of types) await collectFolder(ctx, source, sftp, type, result);
      });
      await record({ collected_at: ctx.now.toISOString(), collect_error: null });
    } catch (error) {
      const collect_error = (error as Error).message.slice(0, 300);
      result.problems.push(`${source.supplier_name}: ${collect_error}`);
      await record({ collect_error });
    }
  }
  return result;
}

export const collectBatches: Job = {
  name: 'collect-batches',
  cron: '*/5 * * * *',
  run: async (ctx) => void (await collectFrom(ctx, await sourcesWithSecrets(ctx).execute(), batchFileTypes)),
};
