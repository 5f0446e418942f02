import { caseDashboardApi, caseFeedbackApi, nltReportsApi } from '@precinct/shared-api/cases';
import { type Route, route } from '../../../platform';
import { caseActivityList } from './case-activities';
import { feedbackList } from './case-feedback';
import { countCases } from './count-cases';
import { exportNltCases } from './export-nlt-cases';
import { oldCaseRoutes } from './old-cases';

export const caseReportRoutes: Route[] = [
  route(caseDashboardApi.count, countCases),
  route(caseFeedbackApi.list, feedbackList.page),
  route(caseFeedbackApi.export, feedbackList.export),
  route(nltReportsApi.activities, caseActivityList.page),
  route(nltReportsApi.exportActivities, caseActivityList.export),
  route(nltReportsApi.exportNltActivities, (ctx, input) =>
    caseActivityList.export(ctx, { ...input, only_nlt: true }),
  ),
  route(nltReportsApi.exportCases, exportNltCases),
  ...oldCaseRoutes,
];
