import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { approvalPages, approvalParts } from './approvals/pages';
import { issuePages, issueParts } from './issues/pages';
import { jobPages, jobParts, jobRedirects } from './jobs/pages';
import { orderPages, orderParts, orderRedirects } from './orders/pages';

export default {
  title: 'Work orders and jobs',
  pages: [...orderPages, ...approvalPages, ...jobPages, ...issuePages],
  parts: [...orderParts, ...approvalParts, ...jobParts, ...issueParts],
  redirects: { ...orderRedirects, ...jobRedirects },
} satisfies RemoteDefinition;
