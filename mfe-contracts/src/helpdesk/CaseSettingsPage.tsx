import type { ReactElement } from 'react';
import { CaseFields } from './CaseFields';
import { CaseHandling } from './CaseHandling';
import { Natures } from './Natures';
import { PartsPage } from './PartsPage';
import { Requestors } from './Requestors';
import { RoutingRules } from './RoutingRules';

export default function CaseSettingsPage(): ReactElement {
  return (
    <PartsPage
      parts={[
        { value: 'general', label: 'Handling', Content: CaseHandling },
        { value: 'natures', label: 'Nature of feedback', Content: Natures },
        { value: 'routing', label: 'Routing', Content: RoutingRules },
        { value: 'requestors', label: 'Requestors', Content: Requestors },
        { value: 'fields', label: 'Custom fields', Content: CaseFields },
      ]}
    />
  );
}
