import type { Page, ParsedInputOf } from '@precinct/shared-api';
import type { propertiesApi, PropertyNode } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import { type Context, locationScope, requireContract } from '../../../platform';

const NODES_PER_PAGE = 100;

export async function propertyTree(
  ctx: Context,
  { contract_id, parent_id, page = 1 }: ParsedInputOf<typeof propertiesApi.tree>,
): Promise<Page<PropertyNode>> {
  await requireContract(ctx, contract_id);
  const visible = ctx.db
    .selectFrom('properties')
    .where('properties.contract_id', '=', contract_id)
    .where(locationScope(ctx.actor, 'any-duty'));
  // A subtree duty's tree starts at that subtree: at the rows whose parents it cannot see.
  const level =
    parent_id === undefined
      ? visible.where((where) =>
          where('parent_id', 'is', null).or('parent_id', 'not in', visible.select('id')),
        )
      : visible.where('parent_id', '=', parent_id);

  const { total } = await level.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const items = await level
    .select(['id', 'name', 'type'])
    .select(
      sql<number>`(select count(*) from properties child where child.parent_id = properties.id)`.as(
        'children',
      ),
    )
    .orderBy('name')
    .orderBy('id')
    .limit(NODES_PER_PAGE)
    .offset((page - 1) * NODES_PER_PAGE)
    .execute();
  return { items, total };
}
