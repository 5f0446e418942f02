import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CategoryBrowser } from './CategoryBrowser';

export default function MasterCategoriesPage(): ReactElement {
  return (
    <Page
      title="Service categories"
      subtitle="A contract takes its own copy of these with Clone master. Later changes here leave that copy alone."
    >
      <CategoryBrowser />
    </Page>
  );
}
