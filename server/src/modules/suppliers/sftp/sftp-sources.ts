import { posix } from 'node:path';
import type { ParsedInputOf } from '@precinct/shared-api';
import { batchFileTypes, sftpFolders, type SftpSource, sftpSourcesApi } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  authorizeChange,
  type Context,
  countAttempt,
  defineList,
  defineResource,
  given,
  inContract,
  readable,
  refuse,
  type Route,
  route,
  saveRecord,
  withoutActor,
} from '../../../platform';
import { requireSupplier } from '../../contracts';
import { inDealings } from '../dealings';
import { sourcesWithSecrets, collectFrom, visitSource } from './collect-batches';
import { isPrivateKey } from './sftp-client';

const sourceList = defineList(sftpSourcesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('sftp_sources')
    .innerJoin('contracts', 'contracts.id', 'sftp_sources.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'sftp_sources.supplier_id')
    .innerJoin('sftp_states', 'sftp_states.source_id', 'sftp_sources.id')
    .selectAll('sftp_sources')
    .select([
      'contracts.name as contract_name',
      'time_zone',
      'supplier.name as supplier_name',
      'collected_at',
      'collect_error',
    ])
    .select(
      sql<
        SftpSource['signs_in_with']
      >`case when private_key is null then 'Password' else 'Private key' end`.as('signs_in_with'),
    )
    .where(readable(actor, sftpSourcesApi, 'sftp_sources', params)),
);

type Input = ParsedInputOf<typeof sftpSourcesApi.create>;

/** A stored secret goes only to the server that it was entered for. */
async function secretsFor(
  { services }: Context,
  input: Input,
  before: SftpSource | undefined,
): Promise<{ password?: string | null; private_key?: string | null }> {
  const { password, private_key } = input;
  if (password && private_key) refuse('Give a password or a private key, not both', 'password');
  if (password) return { password: services.secrets.encrypt(password), private_key: null };
  if (private_key) {
    if (!(await isPrivateKey(private_key)))
      refuse('Paste a whole private key that has no passphrase', 'private_key');
    return { password: null, private_key: services.secrets.encrypt(private_key) };
  }
  const isSame = (['host', 'port', 'username', 'host_key'] as const).every(
    (part) => input[part] === before?.[part],
  );
  return isSame
    ? {}
    : refuse(`Give the password or the private key${before ? ' again for this server' : ''}`, 'password');
}

export const sftpSources = defineResource(sftpSourcesApi, {
  table: 'sftp_sources',
  list: sourceList,
  locate: inContract,
  async save(ctx, input, before) {
    const { password: _password, private_key: _key, ...details } = input;
    await requireSupplier(ctx, input.contract_id, input.supplier_id);
    const state = { ...(await secretsFor(ctx, input, before)), collect_error: null };
    const saved = await saveRecord(ctx, 'sftp_sources', details, before);
    await ctx.db
      .insertInto('sftp_states')
      .values({ ...state, source_id: saved.id })
      .onConflict((conflict) => conflict.column('source_id').doUpdateSet(state))
      .execute();
    return saved;
  },
});

async function testSource(ctx: Context, { id }: { id: number }): Promise<{ message: string }> {
  authorizeChange(ctx.actor, sftpSourcesApi, 'update', await sourceList.one(ctx, { id }));
  const source = await sourcesWithSecrets(ctx, { onlyActive: false })
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await countAttempt(ctx, [{ key: `collect by ${ctx.actor.id}`, attempts: 30 }]);
  const found: string[] = [];
  await visitSource(ctx, source, async (sftp) => {
    for (const name of Object.values(sftpFolders))
      if (await sftp.list(posix.join(source.folder, name))) found.push(name);
  }).catch((error: Error) => refuse(`${source.host} cannot be used: ${error.message}`));
  return { message: `Signed in. Folders to collect from: ${found.join(', ') || 'none yet'}` };
}

export const sftpRoutes: Route[] = [
  ...sftpSources.routes,
  route(sftpSourcesApi.test, testSource, { ownTransactions: true }),
  route(
    sftpSourcesApi.collect,
    async (ctx, { contract_id, supplier_id, file_type }) => {
      const sources = await sourcesWithSecrets(ctx)
        .where(inDealings(ctx.actor, 'batch_submission:create', 'source'))
        .where(given('source.contract_id', contract_id))
        .where(given('source.supplier_id', supplier_id))
        .execute();
      if (sources.length === 0) refuse('No SFTP server is set up to collect from');
      await countAttempt(ctx, [{ key: `collect by ${ctx.actor.id}`, attempts: 30 }]);
      return collectFrom(withoutActor(ctx), sources, file_type ? [file_type] : batchFileTypes);
    },
    { ownTransactions: true },
  ),
];
