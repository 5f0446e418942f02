import { anyOf, type Filter } from '@precinct/shared-api';
import { namedViewsApi } from '@precinct/shared-api/platform';
import { call } from './call';
import type { Demo } from './set-up-estates';

const VIEWS: [table_name: string, name: string, filter: Filter][] = [
  ['case-management', 'SLA breached or at risk', { sla_state: anyOf(['Breached', 'At risk']) }],
  ['order-listing', 'To verify', { order_status: anyOf(['Completed']) }],
  ['joblist-due', 'Under way', { job_status: anyOf(['Started', 'End']) }],
  ['lift-compliance', 'Needs attention', { state: anyOf(['Overdue', 'No record', 'At risk']) }],
];

/** The views that the contract manager shares with the agent's staff. */
export async function nameViews(demo: Demo): Promise<void> {
  const ctx = await demo.as('manager');
  for (const [table_name, name, filter] of VIEWS)
    await call(ctx, namedViewsApi.save, {
      table_name,
      name,
      is_shared: true,
      query: new URLSearchParams({ filter: JSON.stringify(filter) }).toString(),
    });
}
