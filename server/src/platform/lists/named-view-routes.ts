import { limits, type ParsedInputOf } from '@precinct/shared-api';
import { type NamedView, namedViewsApi } from '@precinct/shared-api/platform';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '../context';
import type { Tables, Versioned } from '../db/tables';
import { notFound, refuse } from '../errors';
import { type Route, route } from '../http/route';
import { deleteOrRefuse } from '../records/delete-records';
import { saveRecord } from '../records/write-records';

declare module '../db/tables' {
  interface Tables {
    named_views: Versioned & {
      user_id: number;
      table_name: string;
      name: string;
      query: string;
      settings: string | null;
      is_shared: boolean;
    };
  }
}

function visibleViews({
  db,
  actor,
}: Context): SelectQueryBuilder<Tables, 'named_views' | 'users', NamedView> {
  const isShared = sql<boolean>`is_shared and ${sql.lit(actor.kind !== 'tenant')} and users.organization_id = ${actor.organizationId}`;
  return db
    .selectFrom('named_views')
    .innerJoin('users', 'users.id', 'named_views.user_id')
    .select([
      'named_views.id',
      'named_views.name',
      'query',
      'settings',
      'is_shared',
      'users.name as owner_name',
    ])
    .select(sql<boolean>`user_id = ${actor.id}`.as('is_own'))
    .where(sql<boolean>`(user_id = ${actor.id} or (${isShared}))`);
}

async function saveView(
  ctx: Context,
  input: ParsedInputOf<typeof namedViewsApi.save>,
): Promise<{ id: number }> {
  const { db, actor } = ctx;
  if (input.is_shared && actor.kind === 'tenant') refuse('A tenant cannot share a view', 'is_shared');
  const own = await db
    .selectFrom('named_views')
    .select([
      'id',
      sql<boolean>`table_name = ${input.table_name} and lower(name) = lower(${input.name}::words)`.as(
        'is_same',
      ),
    ])
    .where('user_id', '=', actor.id)
    .execute();
  const before = own.find(({ is_same }) => is_same);
  if (!before && own.length >= limits.namedViews)
    refuse(`You can keep at most ${limits.namedViews} views. Delete one first`);
  return saveRecord(ctx, 'named_views', { ...input, query: input.query ?? '', user_id: actor.id }, before);
}

export const namedViewRoutes: Route[] = [
  route(namedViewsApi.list, async (ctx, { table_name }) => {
    const items = await visibleViews(ctx)
      .where('table_name', '=', table_name)
      .orderBy('is_own', 'desc')
      .orderBy('named_views.name')
      .limit(limits.namedViews)
      .execute();
    return { items, total: items.length };
  }),
  route(namedViewsApi.save, saveView),
  route(namedViewsApi.delete, async (ctx, { id }) => {
    const view =
      (await visibleViews(ctx).where('named_views.id', '=', id).executeTakeFirst()) ?? notFound('view');
    if (!view.is_own && !ctx.actor.isSuper) refuse(`Only ${view.owner_name} can delete this view`);
    await deleteOrRefuse(ctx, 'named_views', [{ id }], 'It');
    return { id };
  }),
];
