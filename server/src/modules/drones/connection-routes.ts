import { formatCount } from '@precinct/shared-api';
import { garudaApi, type GarudaSettings } from '@precinct/shared-api/drones';
import { countAttempt, isStaff, refuse, type Route, route, STAFF_ONLY } from '../../platform';
import { connectGaruda } from './garuda-client';
import { type Connection, garudaSettings, saveGarudaSettings } from './garuda-settings';
import { readFacilities, syncWithGaruda } from './mirror';

const CALLS_OUT = { ownTransactions: true };

const shown = (connection: Connection): GarudaSettings & { has_secret: boolean } => ({
  ...connection,
  has_secret: connection.client_secret !== null,
});

export const connectionRoutes: Route[] = [
  route(garudaApi.status, async (ctx) => ({
    ...(await ctx.db.selectFrom('drone_sync').selectAll().executeTakeFirstOrThrow()),
    is_set_up: (await garudaSettings.read(ctx)).client_id !== null,
  })),
  route(
    garudaApi.sync,
    async (ctx) => {
      if (!isStaff(ctx.actor)) refuse(STAFF_ONLY);
      await countAttempt(ctx, [{ key: `sync drones by ${ctx.actor.id}`, attempts: 30 }]);
      return syncWithGaruda(ctx);
    },
    CALLS_OUT,
  ),
  route(garudaApi.settings, async (ctx) => shown(await garudaSettings.read(ctx))),
  route(garudaApi.save, async (ctx, input) => shown(await saveGarudaSettings(ctx, input))),
  route(
    garudaApi.test,
    async (ctx, { refresh_token }) => {
      const { length } = await readFacilities(await connectGaruda(ctx, { renewToken: refresh_token }));
      return { message: `Garuda answers, and lists ${formatCount(length, ['facility', 'facilities'])}` };
    },
    CALLS_OUT,
  ),
];
