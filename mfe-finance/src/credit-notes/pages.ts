import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { CREDIT_NOTES } from '../addresses';

export const creditNotePages: PageDefinition[] = [
  {
    paths: [CREDIT_NOTES],
    title: 'Credit notes',
    access: 'credit_note:read',
    menu: { group: menuGroups.finance, order: 30, icon: 'restore' },
    load: () => import('./CreditNoteListPage'),
  },
  {
    paths: [`${CREDIT_NOTES}/:id`],
    title: 'Credit note',
    access: 'credit_note:read',
    parent: CREDIT_NOTES,
    load: () => import('./CreditNotePage'),
  },
];
