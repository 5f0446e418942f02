import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { RouteList } from './RouteList';

export default function ApprovalTemplatesPage(): ReactElement {
  return (
    <Page
      title="Approval templates"
      subtitle="A contract's approval route can start from one of these. Changing a template leaves those routes as they are."
    >
      <RouteList />
    </Page>
  );
}
