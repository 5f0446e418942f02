import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { orderPages, orderParts, orderRedirects } from './orders/pages';

export default {
  title: 'Work orders and jobs',
  pages: [...orderPages],
  parts: [...orderParts],
  redirects: { ...orderRedirects },
} satisfies RemoteDefinition;
