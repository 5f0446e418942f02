import type { Subscription } from './events';
import type { AttachmentOwner } from './files/attachment-owner';
import type { Route } from './http/route';
import type { Job } from './jobs/job-queue';
import type { LogTable } from './purging/log-table';
import type { Search } from './search/define-search';

/** What a broken unique constraint means to the user. */
export interface ConstraintMessage {
  field: string;
  message: string;
}

/** All that an area adds to the server. */
export interface Module {
  routes: Route[];
  subscriptions?: Subscription[];
  jobs?: Job<never>[];
  attachmentOwners?: AttachmentOwner[];
  logs?: LogTable[];
  searches?: Search[];
  constraints?: Record<string, ConstraintMessage>;
}
