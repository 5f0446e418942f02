import { settingsApi } from '@precinct/shared-api/platform';
import { isStaff } from '../access/actor';
import { STAFF_ONLY } from '../access/authorize';
import { authorizeEverywhere } from '../access/installation';
import { refuse } from '../errors';
import { OWN_TRANSACTIONS, type Route, route } from '../http/route';
import { checkMailServer } from '../mail/smtp';
import { mailSettings, passwordSettings, regionalSettings } from './installation-settings';

export const settingRoutes: Route[] = [
  route(settingsApi.password, (ctx) =>
    isStaff(ctx.actor) ? passwordSettings.read(ctx) : refuse(STAFF_ONLY),
  ),
  route(settingsApi.savePassword, async (ctx, rules) => {
    await authorizeEverywhere(ctx, 'password_management:update');
    if (rules.lockout_attempts === 0) await ctx.db.deleteFrom('sign_in_failures').execute();
    return passwordSettings.save(ctx, rules);
  }),
  route(
    settingsApi.testMail,
    async (ctx) => {
      const { host, ...server } = await mailSettings.read(ctx);
      if (!host) refuse('Save a mail server first');
      await checkMailServer({ ...server, host }).catch((error: Error) =>
        refuse(`${host} cannot be used: ${error.message}`),
      );
      return { message: `${host} answers${server.username ? ', and accepts the sign-in' : ''}` };
    },
    OWN_TRANSACTIONS,
  ),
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
