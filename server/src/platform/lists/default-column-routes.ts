import { type DefaultColumns, defaultColumnsApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { isStaff } from '../access/actor';
import { authorizeForInstallation, whyNotForInstallation } from '../access/installation';
import type { Versioned } from '../db/tables';
import { refuse } from '../errors';
import { type Route, route } from '../http/route';
import { audit } from '../records/audit';
import { deleteRecords } from '../records/delete-records';
import { saveRecord } from '../records/write-records';
import { defineList } from './define-list';

declare module '../db/tables' {
  interface Tables {
    default_columns: Versioned & {
      table_name: string;
      title: string;
      settings: string;
      labels: DefaultColumns['labels'];
    };
  }
}

const defaultList = defineList(defaultColumnsApi.list, ({ db, actor }) =>
  db
    .selectFrom('default_columns')
    .selectAll()
    .select([
      sql<string | null>`(
        select string_agg(label ->> 'label', ', ' order by place)
        from jsonb_array_elements_text(settings::jsonb -> 'show') with ordinality as shown(key, place)
        join jsonb_array_elements(labels) label on label ->> 'key' = key
      )`.as('shown'),
      sql<number>`(select count(distinct user_id) from column_settings own where own.table_name = default_columns.table_name)`.as(
        'own_count',
      ),
    ])
    .where(sql.lit(isStaff(actor))),
);

export const defaultColumnRoutes: Route[] = [
  route(defaultColumnsApi.list, defaultList.page),
  route(defaultColumnsApi.save, async (ctx, { replace_own, ...values }) => {
    authorizeForInstallation(ctx.actor, 'web_column_setting:update');
    // JSON may spell a character that `jsonb` cannot hold.
    if (/\\u(0000|d[89a-f])/i.test(values.settings))
      refuse('The text holds a character that cannot be stored', 'settings');
    const { table_name } = values;
    const before = await ctx.db
      .selectFrom('default_columns')
      .select('id')
      .where('table_name', '=', table_name)
      .executeTakeFirst();
    const { id } = await saveRecord(ctx, 'default_columns', values, before);
    if (replace_own) {
      await ctx.db.deleteFrom('column_settings').where('table_name', '=', table_name).execute();
      await audit(ctx, [{ action: "replace users' own columns", table: 'default_columns', id }]);
    }
    return defaultList.one(ctx, { id });
  }),
  route(defaultColumnsApi.delete, (ctx, selection) =>
    defaultList.bulk(ctx, selection, {
      whyNot: () => whyNotForInstallation(ctx.actor, 'web_column_setting:delete'),
      run: (rows) => deleteRecords(ctx, 'default_columns', rows),
    }),
  ),
];
