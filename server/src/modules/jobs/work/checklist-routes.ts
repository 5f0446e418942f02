import type { ParsedInputOf } from '@precinct/shared-api';
import { jobChecklistsApi, type JobDetail } from '@precinct/shared-api/jobs';
import {
  type Context,
  logActivity,
  notFound,
  refuse,
  type Route,
  route,
  saveRemark,
  updateRecord,
} from '../../../platform';
import {
  EVIDENCE,
  FOLLOW_UP,
  readSheet,
  requireEntry,
  saveAnswers,
  savePicture,
  scoreOf,
  type Sheet,
} from '../../checklists';
import { followAnswers, raiseJobIssue } from '../issues/raise-issue';
import { jobDetail } from './job-detail';
import { has, type JobState, jobState, locksOf } from './job-state';

export async function lockJobPart(
  ctx: Context,
  id: number,
  part: keyof JobDetail['locks'],
): Promise<JobState> {
  const job = await jobState(ctx, id, { lock: true });
  const reason = locksOf(ctx.actor, job)[part];
  return reason ? refuse(reason) : job;
}

export async function answerChecklist(
  ctx: Context,
  which: 'checklist_id' | 'pre_condition_id',
  { job_id: id, entries, auto_fill }: ParsedInputOf<typeof jobChecklistsApi.answer>,
): Promise<Sheet> {
  const job = await lockJobPart(ctx, id, 'checklist');
  const key = { table: 'jobs', id, copyId: job[which] ?? refuse('This job has no such checklist') } as const;
  if (auto_fill && !has(job, 'is_allow_auto_fill_checklist_mobile'))
    refuse("This job's rate does not let its checklist be filled in at once");
  await followAnswers(ctx, job, await saveAnswers(ctx, key, entries, auto_fill));
  const sheet = await readSheet(ctx, key);
  if (which === 'checklist_id' && sheet.score !== job.score)
    await updateRecord(ctx, 'jobs', { id }, { score: sheet.score });
  return sheet;
}

export const checklistRoutes: Route[] = [
  route(jobChecklistsApi.answer, (ctx, input) => answerChecklist(ctx, 'checklist_id', input)),
  route(jobChecklistsApi.answerPreCondition, (ctx, input) => answerChecklist(ctx, 'pre_condition_id', input)),
  route(jobChecklistsApi.score, async (ctx, key) => (await jobDetail(ctx, key)).checklist ?? scoreOf([])),

  route(jobChecklistsApi.get, async (ctx, { id, contract_id }) => {
    const job = await jobDetail(ctx, { id });
    return job.contract_id === contract_id ? job : notFound('job');
  }),

  route(jobChecklistsApi.saveEvidence, async (ctx, { id: part_id, job_id: id, ...input }) => {
    const { checklist_id, pre_condition_id } = await jobState(ctx, id);
    await requireEntry(ctx, [checklist_id, pre_condition_id], part_id, { takesPicture: true });
    return savePicture(ctx, { table: 'jobs', id, part_id, remark_type: EVIDENCE }, input);
  }),

  route(jobChecklistsApi.saveFollowUp, async (ctx, { id: part_id, job_id: id, ...input }) => {
    const { checklist_id, pre_condition_id } = await jobState(ctx, id);
    await requireEntry(ctx, [checklist_id, pre_condition_id], part_id);
    return saveRemark(ctx, { table: 'jobs', id, part_id, remark_type: FOLLOW_UP }, input);
  }),

  route(jobChecklistsApi.raiseIssue, async (ctx, { id: entry_id, job_id, description, priority }) => {
    const job = await lockJobPart(ctx, job_id, 'issues');
    await requireEntry(ctx, [job.checklist_id, job.pre_condition_id], entry_id);
    return raiseJobIssue(ctx, job, { source: 'Checklist', entry_id, description, priority });
  }),

  route(jobChecklistsApi.endorse, async (ctx, { id, endorsed }) => {
    const job = await lockJobPart(ctx, id, 'endorse');
    if (endorsed === (job.endorsed_at !== null))
      refuse(endorsed ? 'It is endorsed already' : 'It is not endorsed');
    if (!endorsed && ctx.actor.isSupplier && job.endorsed_by !== ctx.actor.id)
      refuse('Someone else endorsed it');
    await updateRecord(
      ctx,
      'jobs',
      { id },
      endorsed
        ? { endorsed_at: ctx.now.toISOString(), endorsed_by: ctx.actor.id }
        : { endorsed_at: null, endorsed_by: null },
    );
    await logActivity(ctx, 'jobs', id, { action: endorsed ? 'Endorsed' : 'Endorsement taken back' });
    return { id };
  }),
];
