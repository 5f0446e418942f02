import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { issuePages, issueParts } from './issues/pages';
import { jobPages, jobParts, jobRedirects } from './jobs/pages';
import { orderPages, orderParts, orderRedirects } from './orders/pages';

export default {
  title: 'Work orders and jobs',
  pages: [...orderPages, ...jobPages, ...issuePages],
  parts: [...orderParts, ...jobParts, ...issueParts],
  redirects: { ...orderRedirects, ...jobRedirects },
} satisfies RemoteDefinition;
