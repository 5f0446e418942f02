import { connectApi, type ConnectSettings } from '@precinct/shared-api/cases';
import { defineSettings, isStaff, refuse, type Route, route, STAFF_ONLY } from '../../platform';

const connectSettings = defineSettings<ConnectSettings>('connect', {
  ccp_url: null,
  region: null,
  login_url: null,
});

export const connectRoutes: Route[] = [
  route(connectApi.get, (ctx) => (isStaff(ctx.actor) ? connectSettings.read(ctx) : refuse(STAFF_ONLY))),
  route(connectApi.save, connectSettings.save),
];
