import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { NewChecklist } from './NewChecklist';

export default function NewMasterChecklistPage(): ReactElement {
  return (
    <Page title="New master checklist">
      <NewChecklist />
    </Page>
  );
}
