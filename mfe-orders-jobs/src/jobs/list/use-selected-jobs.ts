import { type OpenSelection, useListContext } from '@precinct/shared-ui';
import type { ChosenJobs } from '../planning/chosen-jobs';

/** Gives a dialog the list's selection, which is cleared once the dialog has acted. */
export function useSelectedJobs(): (selection: OpenSelection) => ChosenJobs {
  const { select } = useListContext();
  return ({ input, described, close }) => ({
    input,
    described,
    onClose: close,
    onDone: () => select({ mode: 'only', ids: new Set() }),
  });
}
