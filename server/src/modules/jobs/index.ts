import { foldTally, type Module } from '../../platform';
import { calendarRoutes } from './calendar';
import { fieldRoutes } from './field/field-routes';
import { fmDashboardRoute } from './fm-dashboard';
import { issueNotices } from './issues/issue-notices';
import { followIssueOrders, issueAttachments, issueRoutes } from './issues/issue-routes';
import { jobMapRoute } from './job-map';
import { jobNotices } from './job-notices';
import { bulkRoutes } from './planning/bulk-routes';
import { followAssets } from './planning/follow-assets';
import { jobImportRoutes } from './planning/import-jobs';
import { followJobOrders } from './planning/job-orders';
import { jobLookupRoutes } from './planning/lookups';
import { preventiveOrderRoutes } from './planning/preventive-orders';
import { projectRoutes } from './planning/projects';
import { sweepJobs } from './planning/sweep-jobs';
import { scheduleRoutes } from './schedules/schedule-routes';
import { subjectRoutes } from './schedules/subject-routes';
import { jobSearches } from './searches';
import { checklistRoutes } from './work/checklist-routes';
import { jobAttachments, jobRoutes } from './work/job-routes';
import { workFindingRoutes } from './work/work-findings';

export { raiseIssue } from './issues/raise-issue';
export { jobScope } from './job-list';
export { addJobs } from './planning/add-jobs';
export { defineJobImport, TAG } from './planning/import-jobs';
export { orderJobs } from './planning/preventive-orders';
export { jobsRescheduled } from './planning/reschedule-jobs';
export { requireProgramme } from './planning/programme';
export { peopleFor, releaseFromJobs } from './planning/assign-jobs';
export { lockProgramme } from './schedules/schedule-subjects';
export { stepFrom } from './schedules/recurrence';
export { assetActivityRows } from './schedules/subject-lists';
export { sweepJobs };

export const jobsModule: Module = {
  routes: [
    jobRoutes,
    checklistRoutes,
    workFindingRoutes,
    issueRoutes,
    fieldRoutes,
    bulkRoutes,
    preventiveOrderRoutes,
    jobLookupRoutes,
    jobImportRoutes,
    projectRoutes,
    scheduleRoutes,
    subjectRoutes,
    calendarRoutes,
    jobMapRoute,
    fmDashboardRoute,
  ].flat(),
  subscriptions: [
    ...followJobOrders,
    ...followIssueOrders,
    ...followAssets,
    jobNotices.subscription,
    issueNotices.subscription,
  ],
  attachmentOwners: [jobAttachments, issueAttachments],
  jobs: [sweepJobs, foldTally('job_tallies')],
  constraints: {
    projects_code_key: { field: 'code', message: 'A project with this code already exists' },
    issues_entry_key: { field: 'description', message: 'This entry has an issue already' },
    issues_remark_key: { field: 'raise_issue', message: 'This finding has an issue already' },
  },
  searches: jobSearches,
};
