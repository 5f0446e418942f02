import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ChecklistList } from './ChecklistList';

export default function MasterChecklistsPage(): ReactElement {
  return (
    <Page
      title="Checklist templates"
      subtitle="A contract takes its own copy of these with Clone master. Later changes here leave that copy alone."
    >
      <ChecklistList />
    </Page>
  );
}
