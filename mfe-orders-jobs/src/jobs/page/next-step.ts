import type { JobDetail, JobStatus } from '@precinct/shared-api/jobs';
import { formatDate, formatInstant } from '@precinct/shared-ui';
import { missingBefore } from './job-rules';

export type OfferedMove = JobDetail['moves'][number];

const NEXT: Partial<Record<JobStatus, JobStatus>> = {
  Planned: 'Started',
  Due: 'Started',
  Started: 'Completed',
  End: 'Completed',
  Expired: 'Completed',
  Completed: 'Verified',
};

/** The move that takes the job forward, if this user can make it. */
export const nextMove = ({ moves, job_status }: JobDetail): OfferedMove | undefined =>
  moves.find(({ to }) => to === NEXT[job_status]);

/** What stands before the next move, or else where the job is. */
export function whereItStands(job: JobDetail): string {
  const next = nextMove(job);
  const missing = next ? missingBefore(job, next.to) : [];
  if (missing.length > 0)
    return `Before ${next?.to === 'Started' ? 'starting' : 'completing'}, finish ${new Intl.ListFormat('en-GB').format(missing)}.`;
  const at = (instant: string | null): string => formatInstant(instant, job.time_zone);
  const dueBy = formatDate(job.due_by);
  const sentences: Record<JobStatus, string> = {
    Pending: 'Nobody has been given this job yet.',
    Planned: `It falls due on ${formatDate(job.due_from)}.`,
    Due: `It is due by ${dueBy}.`,
    Started: `Work is under way, and due by ${dueBy}.`,
    End: `Work ended on ${at(job.ended_at)}. The paperwork is still open.`,
    Completed: 'The work is done, and waits to be verified.',
    Verified: `Verified on ${at(job.verified_at)}.`,
    Expired: `It was due by ${dueBy}, and was not done.`,
    Cancelled: 'It was cancelled. The timeline says why.',
    Inactive: 'Its equipment is no longer in use.',
  };
  return sentences[job.job_status];
}
