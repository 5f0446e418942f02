import type { PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

export const helpdeskPages: PageDefinition[] = [
  contractPage('case-settings', 'Case settings', 'case_settings:read', () => import('./CaseSettingsPage')),
  contractPage(
    'email-settings',
    'Email settings',
    'email_settings:read',
    () => import('./EmailSettingsPage'),
  ),
];
