import { appTokenRoutes } from './auth/app-tokens';
import { authRoutes } from './auth/auth-routes';
import { profileRoutes } from './auth/profile-routes';
import { twoFactorRoutes } from './auth/two-factor-routes';
import { attachmentRoutes } from './files/attachment-routes';
import { downloadRoutes } from './files/download-routes';
import { sweepFiles } from './files/sweep-files';
import { importLogRoutes } from './imports/import-log-routes';
import { sweepExpired } from './jobs/sweep-expired';
import { columnSettingRoutes } from './lists/column-setting-routes';
import { deliverMail } from './mail/deliver-mail';
import { outboxRoutes } from './mail/outbox-routes';
import type { Module } from './module';
import { activityRoutes } from './records/activity-routes';
import { referenceRoutes } from './records/reference-values';
import { releaseErrorRoutes } from './releases/release-error-routes';
import { releaseRoutes } from './releases/release-routes';
import { remarkPhotos, remarkRoutes } from './remarks/save-remark';
import { settingRoutes } from './settings/setting-routes';

export const platformModule: Module = {
  routes: [
    ...authRoutes,
    ...profileRoutes,
    ...twoFactorRoutes,
    ...columnSettingRoutes,
    ...attachmentRoutes,
    ...downloadRoutes,
    ...remarkRoutes,
    ...activityRoutes,
    ...referenceRoutes,
    ...importLogRoutes,
    ...outboxRoutes,
    ...settingRoutes,
    ...appTokenRoutes,
    ...releaseRoutes,
    ...releaseErrorRoutes,
  ],
  attachmentOwners: [remarkPhotos],
  jobs: [deliverMail, sweepFiles, sweepExpired],
};
