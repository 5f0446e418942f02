import { connectApi, type ConnectSettings } from '@precinct/shared-api/cases';
import { callOut, defineSettings, isStaff, refuse, type Route, route, STAFF_ONLY } from '../../platform';

const connectSettings = defineSettings<ConnectSettings>('connect', {
  ccp_url: null,
  region: null,
  login_url: null,
});

export const connectRoutes: Route[] = [
  route(connectApi.get, (ctx) => (isStaff(ctx.actor) ? connectSettings.read(ctx) : refuse(STAFF_ONLY))),
  route(connectApi.save, connectSettings.save),
  route(
    connectApi.test,
    async (ctx) => {
      const { ccp_url } = await connectSettings.read(ctx);
      const response = await callOut(ccp_url ?? refuse("Save the call panel's address first"));
      await response.body?.cancel();
      // A visitor who is not signed in is sent on to the sign-in page, or turned away.
      if (response.status === 404 || response.status >= 500)
        refuse(`The instance answered ${response.status}. Check its alias`);
      return {
        message: 'The instance answers. Only opening the panel shows whether it has approved this portal',
      };
    },
    { ownTransactions: true },
  ),
];
