import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { TemplateEditor } from './TemplateEditor';

export default function NewTemplatePage(): ReactElement {
  return (
    <Page
      title="New notification template"
      subtitle="A master template holds on every contract that has none of its own."
    >
      <TemplateEditor contractId={null} />
    </Page>
  );
}
