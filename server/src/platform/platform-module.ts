import { auditRoutes } from './audit/audit-routes';
import { appTokenRoutes } from './auth/app-token-routes';
import { authRoutes } from './auth/auth-routes';
import { profileRoutes } from './auth/profile-routes';
import { sessionRoutes } from './auth/session-routes';
import { twoFactorRoutes } from './auth/two-factor-routes';
import { attachmentRoutes } from './files/attachment-routes';
import { downloadRoutes } from './files/download-routes';
import { sweepFiles } from './files/sweep-files';
import { openApiRoute } from './http/open-api-route';
import { importLogRoutes } from './imports/import-log-routes';
import { sweepExpired } from './jobs/sweep-expired';
import { columnSettingRoutes } from './lists/column-setting-routes';
import { defaultColumnRoutes } from './lists/default-column-routes';
import { namedViewRoutes } from './lists/named-view-routes';
import { deliverMail } from './mail/deliver-mail';
import { outboxRoutes } from './mail/outbox-routes';
import type { Module } from './module';
import { platformLogs } from './purging/log-table';
import { purgeRoutes } from './purging/purge-routes';
import { activityRoutes } from './records/activity-routes';
import { referenceRoutes } from './records/reference-values';
import { releaseErrorRoutes } from './releases/release-error-routes';
import { releaseRoutes } from './releases/release-routes';
import { remarkPhotos, remarkRoutes } from './remarks/save-remark';
import { searchRoute } from './search/search-route';
import { settingRoutes } from './settings/setting-routes';
import { providerSettingRoutes } from './single-sign-on/provider-setting-routes';
import { signOnRoutes } from './single-sign-on/sign-on-routes';

export const platformModule: Module = {
  routes: [
    ...authRoutes,
    ...profileRoutes,
    ...twoFactorRoutes,
    ...columnSettingRoutes,
    ...namedViewRoutes,
    searchRoute,
    ...attachmentRoutes,
    ...downloadRoutes,
    ...remarkRoutes,
    ...activityRoutes,
    ...referenceRoutes,
    ...importLogRoutes,
    ...outboxRoutes,
    ...settingRoutes,
    ...appTokenRoutes,
    ...sessionRoutes,
    ...signOnRoutes,
    ...providerSettingRoutes,
    ...auditRoutes,
    ...defaultColumnRoutes,
    ...purgeRoutes,
    openApiRoute,
    ...releaseRoutes,
    ...releaseErrorRoutes,
  ],
  attachmentOwners: [remarkPhotos],
  logs: platformLogs,
  constraints: { reference_values_name_key: { field: 'name', message: 'This table has this value already' } },
  jobs: [deliverMail, sweepFiles, sweepExpired],
};
