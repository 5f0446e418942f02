import { limits } from '@precinct/shared-api';
import { jobActionsApi } from '@precinct/shared-api/jobs';
import { refuse, type Route, route, withIds } from '../../../platform';
import { idsOf, jobList, onJobs, orderJobList, outcome, whyNotOnJob, whyNotPlanned } from '../job-list';
import { moveJobs } from '../work/move-jobs';
import { printJobs } from '../work/print-jobs';
import { assignJobs, oneContractOf } from './assign-jobs';
import { assignToOwnStaff } from './assign-to-own-staff';
import { cloneJobs } from './clone-jobs';
import { deleteUntouched } from './delete-jobs';
import { rescheduling } from './reschedule-jobs';

const IN_BULK = { writesInBulk: true };

export const bulkRoutes: Route[] = [
  route(
    jobActionsApi.assign,
    (ctx, input) => (ctx.actor.isSupplier ? assignToOwnStaff : assignJobs)(ctx, input),
    IN_BULK,
  ),
  route(jobActionsApi.clone, cloneJobs, IN_BULK),

  route(
    jobActionsApi.setStatus,
    (ctx, { job_status, remark, confirmed, ...selection }) =>
      onJobs(ctx, selection, {
        whyNot: (job) => whyNotOnJob(ctx.actor, 'update', job),
        run: (jobs) => moveJobs(ctx, jobs, { job_status, remark, confirmed }),
      }),
    IN_BULK,
  ),

  route(
    jobActionsApi.reschedule,
    (ctx, { planned_date, days, direction, remark, confirmed, ...selection }) => {
      if (Boolean(planned_date) === Boolean(days))
        refuse('Give either a date or a number of days', 'planned_date');
      const to = planned_date ?? (direction === 'Later' ? 1 : -1) * (days ?? 0);
      return onJobs(ctx, selection, rescheduling(ctx, to, { remark, confirmed }));
    },
  ),

  route(
    jobActionsApi.delete,
    (ctx, selection) =>
      onJobs(ctx, selection, {
        whyNot: (job) => whyNotPlanned(ctx.actor, 'delete', job),
        run: async (jobs) =>
          outcome(
            jobs,
            await deleteUntouched(ctx, withIds(idsOf(jobs))),
            'Only a job on which nothing has happened can be deleted. Cancel it instead',
          ),
      }),
    IN_BULK,
  ),

  route(jobActionsApi.massPrint, async (ctx, { order_id, ...selection }) => {
    const max = limits.reportRecords;
    const jobs = await (order_id
      ? orderJobList.selected(ctx, { ...selection, order_id }, max)
      : jobList.selected(ctx, selection, max));
    return printJobs(ctx, idsOf(jobs), 'sheets');
  }),

  route(jobActionsApi.contractOf, async (ctx, selection) => {
    let contract_id = 0;
    await onJobs(ctx, selection, {
      whyNot: () => undefined,
      run(jobs) {
        contract_id = oneContractOf(jobs);
        return Promise.resolve({ total: jobs.length, skipped: [] });
      },
    });
    return contract_id ? { contract_id } : refuse('Please select a item');
  }),
];
