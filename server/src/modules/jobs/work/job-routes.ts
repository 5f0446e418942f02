import { jobAttachmentTypes, jobsApi } from '@precinct/shared-api/jobs';
import {
  type AttachmentOwner,
  deleteRemarks,
  lockRecord,
  ofType,
  refuse,
  remarksOf,
  requireContract,
  type Route,
  route,
  saveRemark,
} from '../../../platform';
import { EVIDENCE, FOLLOW_UP, savePicture } from '../../checklists';
import { jobList, orderJobList } from '../job-list';
import { rescheduling } from '../planning/reschedule-jobs';
import { jobDetail } from './job-detail';
import { jobState, locksOf } from './job-state';
import { moveJobs } from './move-jobs';
import { printJobs } from './print-jobs';
import { withPresets } from './with-presets';

export const jobRoutes: Route[] = [
  route(jobsApi.list, jobList.page),
  route(jobsApi.export, jobList.export),
  route(jobsApi.ofOrder, orderJobList.page),
  route(jobsApi.get, jobDetail),
  route(jobsApi.report, (ctx, { id, type }) => printJobs(ctx, [id], type)),
  route(jobsApi.regenerateReport, (ctx, { id }) => printJobs(ctx, [id], 'full')),

  route(jobsApi.ofContract, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    return jobList.page(ctx, input);
  }),

  route(jobsApi.move, async (ctx, { id, version, latitude, longitude, ...input }) => {
    const job = await jobList.one(ctx, { id });
    if (job.order_id) await lockRecord(ctx, 'orders', { id: job.order_id });
    await lockRecord(ctx, 'jobs', { id, version });
    const position = latitude === null || longitude === null ? undefined : { latitude, longitude };
    const [stays] = (await moveJobs(ctx, [job], { ...input, position })).skipped;
    return stays
      ? refuse(stays.reason, stays.reason === 'Give a reason' ? 'remark' : undefined)
      : jobDetail(ctx, { id });
  }),

  route(jobsApi.setPlannedDate, async (ctx, { id, planned_date, ...options }) => {
    const job = await jobList.one(ctx, { id });
    const { whyNot, run } = rescheduling(ctx, planned_date, options);
    const reason = whyNot(job) ?? (await run([job])).skipped[0]?.reason;
    return reason ? refuse(reason, 'planned_date') : jobDetail(ctx, { id });
  }),

  route(jobsApi.saveRemark, async (ctx, { id, remark_type, preset_actions, ...input }) => {
    const job = await jobState(ctx, id);
    const place = { table: 'jobs', id, remark_type } as const;
    if (remark_type !== 'Signature')
      return saveRemark(ctx, place, {
        ...input,
        description: withPresets(job.preset_actions, preset_actions, input.description),
      });
    return input.description
      ? savePicture(ctx, place, input)
      : refuse('Give the name of the person who signs', 'description');
  }),

  route(jobsApi.resetRemarks, async (ctx, { id, remark_type }) => {
    await jobState(ctx, id);
    const own = ofType(await remarksOf(ctx, 'jobs', id), remark_type).filter(
      ({ user_id }) => user_id === ctx.actor.id,
    );
    const { total, skipped } = await deleteRemarks(ctx, own);
    return skipped[0] ? refuse(skipped[0].reason) : { total };
  }),
];

export const jobAttachments: AttachmentOwner = {
  table: 'jobs',
  changePermission: ['job_list:update', 'joblist_soft_fm:update'],
  types: jobAttachmentTypes,
  async find(ctx, id) {
    const job = await jobState(ctx, id);
    const locks = locksOf(ctx.actor, job);
    const byType: Record<string, keyof typeof locks> = { [EVIDENCE]: 'checklist', [FOLLOW_UP]: 'follow_ups' };
    return {
      ...job,
      whyLocked: locks.job ?? undefined,
      whyRemarkLocked: (type) => locks[byType[type] ?? 'job'] ?? undefined,
    };
  },
};
