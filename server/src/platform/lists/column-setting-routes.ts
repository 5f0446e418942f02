import { columnSettingsApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { requireContract } from '../access/places';
import type { Condition } from '../access/scope';
import type { Context } from '../context';
import { given } from '../db/expressions';
import { notFound, refuse } from '../errors';
import { type Route, route } from '../http/route';

declare module '../db/tables' {
  interface Tables {
    column_settings: { user_id: number; table_name: string; contract_id: number | null; settings: string };
  }
}

const MAX_SAVED = 1_000;

interface Key {
  user_id?: number;
  table_name: string;
  contract_id: number | null;
}

function ownRow({ actor }: Context, { user_id = actor.id, table_name, contract_id }: Key): Condition {
  if (user_id !== actor.id) notFound('user');
  return sql<boolean>`user_id = ${user_id} and table_name = ${table_name} and contract_id is not distinct from ${contract_id}`;
}

export const columnSettingRoutes: Route[] = [
  route(columnSettingsApi.list, async ({ db, actor }, { table_name }) => {
    const items = await db
      .selectFrom('column_settings')
      .selectAll()
      .where('user_id', '=', actor.id)
      .$if(table_name !== undefined, (query) => query.where('table_name', '=', table_name ?? ''))
      .execute();
    const defaults = await db
      .selectFrom('default_columns')
      .select(['table_name', 'settings'])
      .where(given('table_name', table_name))
      .execute();
    return { items, total: items.length, defaults };
  }),

  route(columnSettingsApi.get, async (ctx, key) => {
    const saved = await ctx.db
      .selectFrom('column_settings')
      .selectAll()
      .where(ownRow(ctx, key))
      .executeTakeFirst();
    return saved ?? notFound('column setting');
  }),

  route(columnSettingsApi.save, async (ctx, { settings, ...key }) => {
    const others = await ctx.db
      .selectFrom('column_settings')
      .select('user_id')
      .where('user_id', '=', ctx.actor.id)
      .where((where) => where.not(where.parens(ownRow(ctx, key))))
      .execute();
    if (others.length >= MAX_SAVED) refuse(`You can keep settings for at most ${MAX_SAVED} tables`);
    if (key.contract_id !== null) await requireContract(ctx, key.contract_id);
    return ctx.db
      .insertInto('column_settings')
      .values({ ...key, user_id: ctx.actor.id, settings })
      .onConflict((conflict) => conflict.constraint('column_settings_key').doUpdateSet({ settings }))
      .returningAll()
      .executeTakeFirstOrThrow();
  }),

  route(columnSettingsApi.reset, async (ctx, key) => {
    await ctx.db.deleteFrom('column_settings').where(ownRow(ctx, key)).execute();
    return { message: 'The default columns apply again' };
  }),
];
