import type { ReactElement } from 'react';
import { DefaultFilters } from './DefaultFilters';
import { Mailboxes } from './Mailboxes';
import { NextActions } from './NextActions';
import { PartsPage } from './PartsPage';

export default function EmailSettingsPage(): ReactElement {
  return (
    <PartsPage
      parts={[
        { value: 'mailboxes', label: 'Mailboxes', Content: Mailboxes },
        { value: 'next-actions', label: 'Next actions', Content: NextActions },
        { value: 'filters', label: 'Default filters', Content: DefaultFilters },
      ]}
    />
  );
}
