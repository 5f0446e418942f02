import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { approvalPages, approvalParts } from './approvals/pages';
import { assessmentPages } from './assessment/pages';
import { calendarPages } from './calendar/pages';
import { dashboardPages } from './dashboard/pages';
import { dronePages } from './drones/pages';
import { fieldPages, fieldParts } from './field/pages';
import { issuePages, issueParts } from './issues/pages';
import { jobPages, jobParts, jobRedirects } from './jobs/pages';
import { liftPages, liftRedirects } from './lifts/pages';
import { mapPages } from './map/pages';
import { orderPages, orderParts, orderRedirects } from './orders/pages';
import { replacementPages, replacementParts } from './parts/pages';
import { projectPages } from './projects/pages';
import { safetyPages } from './safety/pages';
import { schedulePages, scheduleParts } from './schedules/pages';

export default {
  title: 'Work orders and jobs',
  pages: [
    ...orderPages,
    ...approvalPages,
    ...jobPages,
    ...fieldPages,
    ...issuePages,
    ...liftPages,
    ...replacementPages,
    ...safetyPages,
    ...dashboardPages,
    ...schedulePages,
    ...calendarPages,
    ...mapPages,
    ...projectPages,
    ...assessmentPages,
    ...dronePages,
  ],
  parts: [
    ...fieldParts,
    ...orderParts,
    ...approvalParts,
    ...jobParts,
    ...issueParts,
    ...replacementParts,
    ...scheduleParts,
  ],
  redirects: { ...orderRedirects, ...jobRedirects, ...liftRedirects },
} satisfies RemoteDefinition;
