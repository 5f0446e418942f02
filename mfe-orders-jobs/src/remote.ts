import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { approvalPages, approvalParts } from './approvals/pages';
import { dashboardPages } from './dashboard/pages';
import { issuePages, issueParts } from './issues/pages';
import { jobPages, jobParts, jobRedirects } from './jobs/pages';
import { liftPages } from './lifts/pages';
import { orderPages, orderParts, orderRedirects } from './orders/pages';
import { replacementPages, replacementParts } from './parts/pages';
import { safetyPages } from './safety/pages';

export default {
  title: 'Work orders and jobs',
  pages: [
    ...orderPages,
    ...approvalPages,
    ...jobPages,
    ...issuePages,
    ...liftPages,
    ...replacementPages,
    ...safetyPages,
    ...dashboardPages,
  ],
  parts: [...orderParts, ...approvalParts, ...jobParts, ...issueParts, ...replacementParts],
  redirects: { ...orderRedirects, ...jobRedirects },
} satisfies RemoteDefinition;
