import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { approvalPages, approvalParts } from './approvals/pages';
import { orderPages, orderParts, orderRedirects } from './orders/pages';

export default {
  title: 'Work orders and jobs',
  pages: [...orderPages, ...approvalPages],
  parts: [...orderParts, ...approvalParts],
  redirects: { ...orderRedirects },
} satisfies RemoteDefinition;
