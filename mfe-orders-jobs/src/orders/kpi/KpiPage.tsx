import { type Order, orderKpiApi } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import {
  ColumnLayout,
  formatInstant,
  formatMinutes,
  LinesTable,
  Loaded,
  Section,
  StatusPage,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { orderTab } from '../order-address';
import { OrderFrame } from '../OrderFrame';
import { KpiActions } from './KpiActions';
import { marginOf, TargetStatus, TargetWorking } from './TargetWorking';

const TARGETS = ['respond', 'attend', 'complete'];

function whyNoTargets({ order_type, issued_at }: Order): string {
  if (order_type === 'Preventive') return 'A preventive order has no SLA. Its jobs have their own due dates.';
  return issued_at ? 'No SLA applied when this order was issued.' : 'Its clock starts when it is issued.';
}

function Kpi({
  order,
  mayUpdate,
  shown,
}: {
  order: Order;
  mayUpdate: boolean;
  shown?: string;
}): ReactElement {
  const at = (instant: string | null): string => formatInstant(instant, order.time_zone);
  return (
    <Loaded query={useApi(orderKpiApi.get, { id: order.id }, { refreshEveryMs: 60_000 })}>
      {(kpi) => {
        const target = kpi.targets.find(({ name }) => name.toLowerCase() === shown);
        const isTimed = kpi.targets.length > 0;
        return (
          <ColumnLayout>
            <Section
              title="Targets"
              hint={
                isTimed &&
                `Priority: ${kpi.priority}. Counted from ${at(kpi.started_at)}, ${kpi.hours ? `in the operating hours “${kpi.hours}”` : 'round the clock'}.`
              }
              actions={mayUpdate && isTimed && <KpiActions order={order} kpi={kpi} />}
            >
              <LinesTable
                lines={kpi.targets}
                empty={whyNoTargets(order)}
                columns={[
                  {
                    key: 'name',
                    label: 'Target',
                    render: ({ name }) => (
                      <Link to={orderTab(order, `kpi-target/${name.toLowerCase()}`)}>{name}</Link>
                    ),
                  },
                  { key: 'status', label: 'Status', render: (one) => <TargetStatus target={one} /> },
                  { key: 'due', label: 'Due', render: ({ due }) => at(due) },
                  { key: 'actual', label: 'Actual', render: ({ actual }) => at(actual) },
                  {
                    key: 'minutes_allowed',
                    label: 'Allowed',
                    kind: 'number',
                    render: (one) => formatMinutes(one.minutes_allowed),
                  },
                  {
                    key: 'minutes_used',
                    label: 'Used',
                    kind: 'number',
                    render: (one) => formatMinutes(one.status && one.minutes_used),
                  },
                  { key: 'minutes_left', label: 'Margin', kind: 'number', render: marginOf },
                ]}
              />
            </Section>
            {target && <TargetWorking kpi={kpi} target={target} timeZone={order.time_zone} />}
            {kpi.pauses.length > 0 && (
              <Section title="Pauses">
                <LinesTable
                  lines={kpi.pauses}
                  columns={[
                    {
                      key: 'paused_at',
                      label: 'Paused',
                      width: 180,
                      render: ({ paused_at }) => at(paused_at),
                    },
                    {
                      key: 'resumed_at',
                      label: 'Resumed',
                      width: 180,
                      render: ({ resumed_at }) => (resumed_at ? at(resumed_at) : 'Still paused'),
                    },
                    { key: 'reason', label: 'Reason' },
                  ]}
                />
              </Section>
            )}
          </ColumnLayout>
        );
      }}
    </Loaded>
  );
}

export default function KpiPage(): ReactElement {
  const shown = useParams().target?.toLowerCase();
  if (shown && !TARGETS.includes(shown)) {
    return (
      <StatusPage state="not-found" title="Not found">
        <p>An order's targets are respond, attend and complete.</p>
      </StatusPage>
    );
  }
  return (
    <OrderFrame>{(order, mayUpdate) => <Kpi order={order} mayUpdate={mayUpdate} shown={shown} />}</OrderFrame>
  );
}
