import { formatCount, type ParsedInputOf } from '@precinct/shared-api';
import { rateGroupsApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorizeChange,
  checkParent,
  type Context,
  defineList,
  defineResource,
  deleteOrRefuse,
  inBranch,
  inContract,
  readable,
  refuse,
  requireReferences,
  type Route,
  route,
  saveRecord,
  treeLookup,
  updateRecords,
} from '../../../platform';

const groupList = defineList(rateGroupsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('sor_groups')
    .innerJoin('contracts', 'contracts.id', 'sor_groups.contract_id')
    .selectAll('sor_groups')
    .select('contracts.name as contract_name')
    .select(
      sql<number>`(
        select count(*) from sor_items join sor_groups own on own.id = sor_group_id
        where own.contract_id = sor_groups.contract_id and starts_with(own.tree_key, sor_groups.tree_key)
      )`.as('rate_count'),
    )
    .where(readable(actor, rateGroupsApi, 'sor_groups', params)),
);

export const rateGroups = defineResource(rateGroupsApi, {
  table: 'sor_groups',
  list: groupList,
  locate: inContract,
  async save(ctx, input, before) {
    await checkParent(ctx, 'sor_groups', { ...input, id: before?.id });
    return saveRecord(ctx, 'sor_groups', input, before);
  },
});

async function deleteGroup(
  ctx: Context,
  input: ParsedInputOf<typeof rateGroupsApi.deleteOne>,
): Promise<{ id: number }> {
  const { id, sor_group_id, deleteItemsInGroup } = input;
  const group = await groupList.one(ctx, { id });
  authorizeChange(ctx.actor, rateGroupsApi, 'delete', group);
  const branch = await ctx.db
    .selectFrom('sor_groups')
    .select('id')
    .where('contract_id', '=', group.contract_id)
    .where(inBranch('tree_key', id))
    .execute();
  const rates = await ctx.db
    .selectFrom('sor_items')
    .selectAll()
    .where(
      'sor_group_id',
      'in',
      branch.map((one) => one.id),
    )
    .forNoKeyUpdate()
    .execute();

  if (deleteItemsInGroup) await deleteOrRefuse(ctx, 'sor_items', rates, 'One of its rates');
  else if (rates.length > 0) {
    if (sor_group_id === null)
      refuse(
        `It has ${formatCount(rates.length, ['rate', 'rates'])}. Choose the group that they move to`,
        'sor_group_id',
      );
    if (branch.some((one) => one.id === sor_group_id))
      refuse('Choose a group that is not being deleted', 'sor_group_id');
    await requireReferences(ctx, group.contract_id, input, { sor_group_id: 'sor_groups' });
    authorizeChange(ctx.actor, rateGroupsApi, 'update', group);
    await updateRecords(
      ctx,
      'sor_items',
      rates.map((before) => ({ before, changes: { sor_group_id } })),
    );
  }
  await deleteOrRefuse(ctx, 'sor_groups', branch, group.name);
  return { id };
}

export const rateGroupRoutes: Route[] = [
  ...rateGroups.routes,
  route(rateGroupsApi.deleteOne, deleteGroup),
  treeLookup(rateGroupsApi.search, 'sor_groups'),
];
