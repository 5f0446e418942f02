import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { PrioritySetList } from './PrioritySetList';

export default function MasterPrioritySetsPage(): ReactElement {
  return (
    <Page title="Priority sets" subtitle="A contract turns one into its SLAs with Add from priority set.">
      <PrioritySetList />
    </Page>
  );
}
