import type { FieldAction, FieldEntry, FieldJob, FieldOutcome, JobStatus } from '@precinct/shared-api/jobs';

/** One thing that was done on the phone. It stays there until the server has saved it, or its user has seen why not. */
export interface Change {
  key: string;
  /** Changes are sent in this order. A clock can be set back. */
  sequence: number;
  made_at: number;
  job_id: number;
  job_number: string;
  seen_status: JobStatus;
  action: FieldAction;
  photos: File[];
  words: string;
  /** Without `isNoted`, the server has no trace of it. */
  problem?: FieldOutcome & { isNoted: boolean };
}

function withChange(job: FieldJob, { action, photos }: Change): FieldJob {
  const onEntry = (id: number, change: (entry: FieldEntry) => Partial<FieldEntry>): FieldJob => ({
    ...job,
    entries: job.entries.map((entry) => (entry.id === id ? { ...entry, ...change(entry) } : entry)),
  });
  switch (action.kind) {
    case 'answer':
      return onEntry(action.entry_id, () => ({ value: action.value }));
    case 'picture':
      return onEntry(action.entry_id, ({ pictures }) => ({ pictures: pictures + 1 }));
    case 'signature':
      return { ...job, signers: [...job.signers, action.name] };
    case 'note': {
      const description = [...action.preset_actions, action.description].filter(Boolean).join('\n');
      return { ...job, notes: [...job.notes, { description, pictures: photos.length }] };
    }
    case 'move':
      return { ...job, job_status: action.to };
  }
}

export const isWaiting = ({ problem }: Change): boolean => problem === undefined;

/** The job as it will be once the server has taken what is waiting. */
export const withWaiting = (job: FieldJob, changes: Change[]): FieldJob =>
  changes.filter((change) => change.job_id === job.id && isWaiting(change)).reduce(withChange, job);

/** Completing would lock the checklist, so it waits until the user has chosen between two answers. */
export function nextToSend(changes: Change[]): Change | undefined {
  const undecided = new Set(
    changes.filter(({ problem }) => problem?.can_overwrite).map(({ job_id }) => job_id),
  );
  const isHeld = ({ job_id, action }: Change): boolean =>
    undecided.has(job_id) && action.kind === 'move' && action.to === 'Completed';
  return changes.find((change) => isWaiting(change) && !isHeld(change));
}

/** The earlier answers to the same entry that wait for a choice. A corrected answer is no longer the user's own. */
export function supersededBy({ job_id, sequence, action }: Change, changes: Change[]): Change[] {
  if (action.kind !== 'answer') return [];
  return changes.filter(
    (earlier) =>
      earlier.problem?.can_overwrite &&
      earlier.job_id === job_id &&
      earlier.sequence < sequence &&
      earlier.action.kind === 'answer' &&
      earlier.action.entry_id === action.entry_id,
  );
}
