import { wallClock } from '@precinct/shared-api';
import { appVersionsApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inInstallation,
  isStaff,
  publicRoute,
  regionalSettings,
  type Route,
} from '../../platform';

const appVersions = defineResource(appVersionsApi, {
  table: 'app_versions',
  list: defineList(appVersionsApi.list, ({ db, actor }) =>
    db
      .selectFrom('app_versions')
      .selectAll()
      .where(sql.lit(isStaff(actor))),
  ),
  locate: inInstallation,
});

export const appVersionRoutes: Route[] = [
  ...appVersions.routes,
  publicRoute(appVersionsApi.check, async (ctx, { platform, app_version }) => {
    const today = wallClock(ctx.now, (await regionalSettings.read(ctx)).time_zone).date;
    // The column's collation compares runs of digits as numbers, so 2.10.0 is above 2.9.0.
    const newer = await ctx.db
      .selectFrom('app_versions')
      .selectAll()
      .where('platform', '=', platform)
      .where('app_version', '>', app_version)
      .where('released_on', '<=', today)
      .orderBy('app_version', 'desc')
      .execute();
    return { must_update: newer.some(({ is_mandatory }) => is_mandatory), newest: newer[0] ?? null };
  }),
];
