import { type BulkResult, limits, type Permission, type Selection } from '@precinct/shared-api';
import { navisionApi } from '@precinct/shared-api/ledger';
import { zipSync } from 'fflate';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  defineList,
  deleteRecords,
  groupBy,
  lockRecord,
  onWholeContract,
  refuse,
  requireContract,
  type Route,
  route,
  updateAll,
  updateRecord,
  whyNotAllowed,
  withIds,
} from '../../../platform';
import { entryList } from '../journals/entry-list';
import { type Exported, exportJournals } from './export-journals';

const fileList = defineList(navisionApi.list, ({ db, actor }) =>
  db
    .selectFrom('export_files as file')
    .innerJoin('exports', 'exports.id', 'file.export_id')
    .innerJoin('contracts', 'contracts.id', 'exports.contract_id')
    .leftJoin('users', 'users.id', 'exports.created_by')
    .select([
      'file.id',
      'export_id',
      'file.kind',
      'file_name',
      'row_count',
      'exports.version',
      'exports.contract_id',
      'prefix',
    ])
    .select([
      'exports.status',
      'total',
      'created_at',
      'posted_at',
      'contracts.name as contract_name',
      'time_zone',
      'users.name as created_by_name',
    ])
    .where(onWholeContract(actor, 'navision_file_listing:read', 'exports.contract_id')),
);

/** Acts once on each export that has a selected file. The result counts files, so two for each. */
function forPairs(
  ctx: Context,
  selection: Selection,
  permission: Permission,
  act: (id: number) => Promise<unknown>,
): Promise<BulkResult> {
  return fileList.bulk(ctx, selection, {
    whyNot: (file) => whyNotAllowed(ctx.actor, permission, file),
    async run(files) {
      const ids = [...new Set(files.map(({ export_id }) => export_id))].sort((a, b) => a - b);
      for (const id of ids) {
        const { status, prefix } = await lockRecord(ctx, 'exports', { id });
        if (status === 'Posted') refuse(`${prefix} is Posted`);
        await act(id);
      }
      return { total: ids.length * 2, skipped: [] };
    },
  });
}

function markPosted(ctx: Context, selection: Selection): Promise<BulkResult> {
  return forPairs(ctx, selection, 'navision_file_listing:update', async (id) => {
    await updateRecord(ctx, 'exports', { id }, { status: 'Posted', posted_at: ctx.now.toISOString() });
    await updateAll(ctx, 'journals', sql<boolean>`export_id = ${id}`, { posting_status: 'Posted' });
  });
}

export const exportRoutes: Route[] = [
  route(navisionApi.list, fileList.page),
  route(navisionApi.markPosted, markPosted),

  route(navisionApi.update, async (ctx, { id }) => {
    await markPosted(ctx, { ids: [id] });
    return fileList.one(ctx, { id });
  }),

  route(navisionApi.delete, (ctx, selection) =>
    forPairs(ctx, selection, 'navision_file_listing:delete', async (id) => {
      await updateAll(ctx, 'journals', sql<boolean>`export_id = ${id}`, { export_id: null });
      await deleteRecords(ctx, 'exports', [{ id }]);
    }),
  ),

  route(navisionApi.create, async (ctx, { contract_id, through, ...selection }) => {
    const isSelected = selection.ids !== undefined || selection.filter !== undefined;
    const batches = isSelected
      ? groupBy(await entryList.selected(ctx, selection, limits.bulkRows), (entry) => entry.contract_id).map(
          (entries) => ({
            contractId: entries[0].contract_id,
            which: withIds(entries.map(({ journal_id }) => journal_id)),
          }),
        )
      : [
          {
            contractId: (
              await requireContract(ctx, contract_id ?? refuse('Choose a contract', 'contract_id'))
            ).id,
            which: sql<boolean>`posting_date <= ${through ?? 'infinity'}::text::date`,
          },
        ];
    const exports: Exported[] = [];
    for (const { contractId, which } of batches) {
      authorize(ctx.actor, 'navision_file_listing:create', { contract_id: contractId });
      const made = await exportJournals(ctx, contractId, which);
      if (made) exports.push(made);
    }
    return exports.length > 0
      ? { exports }
      : refuse('There is nothing to export: no Pending journal here is outside an export');
  }),

  route(navisionApi.download, async (ctx, { id, pair }) => {
    const { export_id, prefix, file_name } = await fileList.one(ctx, { id });
    const files = await ctx.db
      .selectFrom('export_files')
      .selectAll()
      .where('export_id', '=', export_id)
      .execute();
    const contents = Object.fromEntries(files.map((file) => [file.file_name, Buffer.from(file.content)]));
    return pair
      ? { name: `${prefix}.zip`, contentType: 'application/zip', body: Buffer.from(zipSync(contents)) }
      : {
          name: file_name,
          contentType: 'text/csv; charset=utf-8',
          body: contents[file_name] ?? Buffer.alloc(0),
        };
  }),
];
