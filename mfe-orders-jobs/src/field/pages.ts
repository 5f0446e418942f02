import type { PageDefinition, PartDefinition } from '@precinct/shared-api/federation';
import { FIELD } from './field-address';

export const fieldPages: PageDefinition[] = [
  {
    paths: [FIELD],
    title: 'My jobs today',
    // A QR label leads here, also for someone who reads only equipment.
    access: 'signed-in',
    layout: 'bare',
    offline: true,
    load: () => import('./FieldPage'),
  },
];

export const fieldParts: PartDefinition[] = [
  {
    slot: 'field.link',
    id: 'field-link',
    order: 10,
    access: 'job_list:read',
    load: () => import('./FieldLink'),
  },
];
