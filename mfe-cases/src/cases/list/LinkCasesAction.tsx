import { caseActionsApi, type CaseRow } from '@precinct/shared-api/cases';
import { SelectionAction, useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useSelectedRows } from '../../use-selected-rows';
import { LinkDialog } from '../actions/LinkDialog';

/** Makes the selected cases of this page duplicates of another. */
export function LinkCasesAction(): ReactElement {
  const { select, endpoint } = useListContext();
  const cases = useSelectedRows<CaseRow>().filter((row) => !endpoint.whyNotSelectable?.(row));
  return (
    <SelectionAction endpoint={caseActionsApi.link} label="Link existing case" icon="link">
      {({ close }) => (
        <LinkDialog cases={cases} onLinked={() => select({ mode: 'only', ids: new Set() })} onClose={close} />
      )}
    </SelectionAction>
  );
}
