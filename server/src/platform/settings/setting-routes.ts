import { settingsApi } from '@precinct/shared-api/platform';
import { refuse } from '../errors';
import { type Route, route } from '../http/route';
import { mailSettings, passwordSettings, regionalSettings } from './installation-settings';

export const settingRoutes: Route[] = [
  route(settingsApi.password, passwordSettings.read),
  route(settingsApi.savePassword, passwordSettings.save),
  route(settingsApi.regional, regionalSettings.read),
  route(settingsApi.saveRegional, regionalSettings.save),

  route(settingsApi.mail, async (ctx) => {
    const settings = await mailSettings.read(ctx);
    return { ...settings, has_password: settings.password !== null };
  }),

  route(settingsApi.saveMail, async (ctx, { password: typed, ...settings }) => {
    const stored = await mailSettings.read(ctx);
    const signsIn = settings.host !== null && settings.username !== null;
    // Otherwise pointing the settings at another server would hand it the stored password.
    if (signsIn && !typed && stored.password !== null && stored.host !== settings.host) {
      refuse('Enter the password again for the new server', 'password');
    }
    const password = signsIn ? typed || stored.password : null;
    return { ...(await mailSettings.save(ctx, { ...settings, password })), has_password: password !== null };
  }),
];
