import type { Filter, OutputOf, Statuses } from '@precinct/shared-api';
import { fmDashboardApi, jobStatuses } from '@precinct/shared-api/jobs';
import { useApi, useCan, useSession } from '@precinct/shared-auth';
import {
  ColumnLayout,
  formatPercent,
  listAddress,
  Loaded,
  Page,
  Section,
  StackedBars,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ALL_JOBS } from '../jobs/job-address';
import { onTimeShare } from './on-time-share';

type Charts = OutputOf<typeof fmDashboardApi.get>;

const tones: Statuses = {
  'On time': 'success',
  Late: 'warning',
  Expired: jobStatuses.Expired,
  'To do': 'info',
  Met: 'success',
  Breached: 'danger',
  Running: 'info',
  Preventive: 'info',
  Corrective: 'active',
  Reactive: 'warning',
};

const ofJobs = { tones, link: (filter: Filter): string => listAddress(ALL_JOBS, filter) };
const ofOrders = { tones, link: (filter: Filter): string => listAddress('/v2/orders/all', filter) };

function JobCharts({ job_backlog, completion }: Charts): ReactElement {
  const share = onTimeShare(completion);
  return (
    <>
      <Section title="Job backlog" hint="Jobs past their tolerance and not done, by how long ago.">
        <StackedBars {...ofJobs} bars={job_backlog} by="Overdue" empty="No job is overdue." />
      </Section>
      <Section
        title="Planned-maintenance completion"
        hint="By planned month. The percentage leaves out jobs still to do."
        actions={share !== null && <strong className="figures">{formatPercent(share)} on time</strong>}
      >
        <StackedBars
          {...ofJobs}
          bars={completion}
          by="Month"
          empty="No job was planned in the last six months."
        />
      </Section>
    </>
  );
}

function OrderCharts({ order_backlog, sla, spend }: Charts): ReactElement {
  return (
    <>
      <Section title="Order backlog" hint="Orders issued and not completed, by age.">
        <StackedBars
          {...ofOrders}
          bars={order_backlog}
          by="Age"
          empty="No order is waiting for its supplier."
        />
      </Section>
      <Section title="SLA" hint="Orders with SLA targets, by the month of their date.">
        <StackedBars
          {...ofOrders}
          bars={sla}
          by="Month"
          empty="No order of the last six months has an SLA."
        />
      </Section>
      <Section title="Spend" hint="The totals of issued orders, by the month of their date.">
        <StackedBars
          {...ofOrders}
          money
          bars={spend}
          by="Month"
          empty="Nothing was ordered in the last six months."
        />
      </Section>
    </>
  );
}

export default function FmDashboardPage(): ReactElement {
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  const place = contract_id ? { contract_id, anywhere: true } : undefined;
  const can = useCan();
  const [readsJobs, readsOrders] = [can('job_list:read', place), can('order:read', place)];
  const query = useApi(fmDashboardApi.get, { contract_id });
  return (
    <Page
      title="FM dashboard"
      subtitle="The backlog today, and the last six months. Each figure opens its list."
    >
      <ColumnLayout>
        {!readsJobs && !readsOrders && (
          <p className="notice">You cannot read this contract’s jobs or orders. Choose another contract.</p>
        )}
        <Loaded query={query}>
          {(charts) => (
            <div className="chart-grid">
              {readsJobs && <JobCharts {...charts} />}
              {readsOrders && <OrderCharts {...charts} />}
            </div>
          )}
        </Loaded>
      </ColumnLayout>
    </Page>
  );
}
