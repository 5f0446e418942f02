import { type ColumnLayout, type DefaultColumns, defaultColumnsApi } from '@precinct/shared-api/platform';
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
      /** The settings in words, for the list and the audit trail. */
      shown: string | null;
      widths: string | null;
    };
  }
}

const defaultList = defineList(defaultColumnsApi.list, ({ db, actor }) =>
  db
    .selectFrom('default_columns')
    .selectAll()
    .select([
      sql<number>`(select count(distinct user_id) from column_settings own where own.table_name = default_columns.table_name)`.as(
        'own_count',
      ),
    ])
    .where(sql.lit(isStaff(actor))),
);

function inWords({
  settings,
  labels,
}: Pick<DefaultColumns, 'settings' | 'labels'>): Record<'shown' | 'widths', string | null> {
  const { show, fields } = JSON.parse(settings) as ColumnLayout;
  const columns = show.flatMap((shown) => labels.find(({ key }) => key === shown) ?? []);
  const widths = columns.flatMap(({ key, label }) => {
    const width = fields.find((one) => one.key === key)?.width;
    return width ? `${label} ${width} px` : [];
  });
  return { shown: columns.map(({ label }) => label).join(', ') || null, widths: widths.join(', ') || null };
}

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
    const { id } = await saveRecord(ctx, 'default_columns', { ...values, ...inWords(values) }, before);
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
