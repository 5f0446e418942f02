import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SiteContactList } from './SiteContactList';

export default function SiteContactsPage(): ReactElement {
  return (
    <Page title="Site contacts">
      <SiteContactList />
    </Page>
  );
}
