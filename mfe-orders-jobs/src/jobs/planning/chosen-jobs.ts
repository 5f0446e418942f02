import type { InputOf } from '@precinct/shared-api';
import type { jobActionsApi } from '@precinct/shared-api/jobs';

/** The jobs that a dialog is about: a list's selection, or the one job of a page. */
export interface ChosenJobs {
  input: InputOf<typeof jobActionsApi.contractOf>;
  /** Such as "3 jobs". */
  described: string;
  onClose: () => void;
  onDone?: () => void;
}
