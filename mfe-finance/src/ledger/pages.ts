import type { PageDefinition } from '@precinct/shared-api/federation';

export const ledgerPages: PageDefinition[] = [];
