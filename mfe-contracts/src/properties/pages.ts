import type { PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

export const propertyPages: PageDefinition[] = [
  contractPage('properties', 'Properties', 'properties:read', () => import('./PropertiesPage')),
];
