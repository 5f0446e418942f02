import type { RateFlag } from '@precinct/shared-api/contracts';
import type { FieldJob, FieldMove } from '@precinct/shared-api/jobs';
import { formatCount } from '@precinct/shared-ui';

const has = ({ flags }: FieldJob, flag: RateFlag): boolean => flags.includes(flag);

export const allowsGallery = (job: FieldJob): boolean => has(job, 'is_allow_uploading_photos_gallery_mobile');

/** The steps on site that the job's status and rate offer. The first is the usual one. */
export function stepsOf(job: FieldJob): FieldMove[] {
  if (job.why_read_only) return [];
  if (job.job_status === 'Due') return ['Started', 'Completed'];
  if (job.job_status === 'Started' && has(job, 'is_allow_job_end')) return ['Completed', 'End'];
  return job.job_status === 'Started' || job.job_status === 'End' ? ['Completed'] : [];
}

export const isEditable = (job: FieldJob, part: 'job' | 'checklist'): boolean =>
  stepsOf(job).length > 0 && job[`${part}_editable_statuses`].includes(job.job_status);

/** The server's rules for a step, so that they are met on site and not found out later. */
export function whyNotYet(job: FieldJob, step: FieldMove): string | undefined {
  const missing = (isPreCondition: boolean): string | undefined =>
    job.entries.find(
      (entry) =>
        entry.is_pre_condition === isPreCondition &&
        entry.required &&
        entry.value === null &&
        entry.pictures === 0,
    )?.label;
  const beforeWork = has(job, 'is_pre_condition_checklist_mandatory_complete') && missing(true);
  const unanswered =
    beforeWork || (step === 'Completed' && has(job, 'checklist_mandatory_complete') && missing(false));
  if (unanswered) return `First answer "${unanswered}"`;
  const [needed, given] = [
    job.number_of_required_signature,
    new Set(job.signers.map((name) => name.toLowerCase())).size,
  ];
  return step === 'Completed' && given < needed
    ? `This job needs ${formatCount(needed, ['signature', 'signatures'])}, and has ${given}. Choose Add a signature`
    : undefined;
}

/** The server's picture of what is running, less what has been stopped on this phone since. */
export function warningsOf({ risks }: FieldJob, jobs: FieldJob[]): string[] {
  const isStopped = (id: number): boolean =>
    jobs.some(({ equipment_id, job_status }) => equipment_id === id && job_status === 'Started');
  return risks.filter(({ spare_ids }) => spare_ids.every(isStopped)).map(({ warning }) => warning);
}
