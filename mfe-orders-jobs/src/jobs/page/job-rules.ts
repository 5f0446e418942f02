import type { RateFlag } from '@precinct/shared-api/contracts';
import type { JobDetail } from '@precinct/shared-api/jobs';

export const hasFlag = ({ rules }: JobDetail, flag: RateFlag): boolean => rules.flags.includes(flag);

export const isCameraOnly = (job: JobDetail): boolean =>
  !hasFlag(job, 'is_allow_uploading_photos_gallery_mobile');

/** As on the server, one person who signs twice counts once. */
export const signerCount = ({ signatures }: JobDetail): number =>
  new Set(signatures.map(({ description }) => description.toLowerCase())).size;

/** What the rate wants done before the job can move to a status of work. */
export function missingBefore(job: JobDetail, to: JobDetail['job_status']): string[] {
  const isReopening = job.job_status === 'Completed';
  if (isReopening || !['Started', 'End', 'Completed'].includes(to)) return [];
  const toComplete = (count: number): number => (to === 'Completed' ? count : 0);
  const ifFlag = (flag: RateFlag, count = 0): number => (hasFlag(job, flag) ? count : 0);
  const counts = {
    'the pre-condition checklist': ifFlag(
      'is_pre_condition_checklist_mandatory_complete',
      job.pre_condition?.missing,
    ),
    'the checklist': toComplete(ifFlag('checklist_mandatory_complete', job.checklist?.missing)),
    'the signatures': toComplete(job.rules.number_of_required_signature - signerCount(job)),
  };
  return Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${what} (${count} to go)` : []));
}
