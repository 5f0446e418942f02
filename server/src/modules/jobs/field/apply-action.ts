import type { FieldAction } from '@precinct/shared-api/jobs';
import type { RemarkInput } from '@precinct/shared-api/platform';
import { type Context, refuse, saveRemark } from '../../../platform';
import { EVIDENCE, requireEntry, savePicture } from '../../checklists';
import { answerChecklist } from '../work/checklist-routes';
import type { JobState } from '../work/job-state';
import { moveJobs } from '../work/move-jobs';
import { withPresets } from '../work/with-presets';

export interface FieldChange {
  job: JobState;
  action: FieldAction;
  photos: File[];
  /** When it was made on the phone. */
  at: Date;
}

const remarkOf = (photos: File[], description: string | null = null): RemarkInput => ({
  remark_id: null,
  description,
  photos,
  attachment_del_ids: [],
});

/** Through the same operations as the job's page, and so under the same rules. */
export async function applyAction(ctx: Context, { job, action, photos, at }: FieldChange): Promise<void> {
  const place = { table: 'jobs', id: job.id, time_stamp: at.toISOString() } as const;
  const copies = [job.checklist_id, job.pre_condition_id];
  switch (action.kind) {
    case 'answer': {
      const { checklist_copy_id } = await requireEntry(ctx, copies, action.entry_id);
      const entries = [{ id: action.entry_id, value: action.value }];
      await answerChecklist(
        ctx,
        checklist_copy_id === job.checklist_id ? 'checklist_id' : 'pre_condition_id',
        { job_id: job.id, entries, auto_fill: false },
      );
      return;
    }
    case 'picture':
      await requireEntry(ctx, copies, action.entry_id, { takesPicture: true });
      await savePicture(ctx, { ...place, part_id: action.entry_id, remark_type: EVIDENCE }, remarkOf(photos));
      return;
    case 'signature':
      await savePicture(ctx, { ...place, remark_type: 'Signature' }, remarkOf(photos, action.name));
      return;
    case 'note':
      await saveRemark(
        ctx,
        { ...place, remark_type: 'JobActionTaken' },
        remarkOf(photos, withPresets(job.preset_actions, action.preset_actions, action.description)),
      );
      return;
    case 'move': {
      const { to, latitude, longitude } = action;
      const position = latitude === null || longitude === null ? undefined : { latitude, longitude };
      // The phone has given its warnings, and the work has happened.
      const [stays] = (
        await moveJobs(ctx, [job], { job_status: to, remark: null, position, madeAt: at, confirmed: true })
      ).skipped;
      if (stays) refuse(stays.reason);
    }
  }
}
