import { type Order, orderKpiApi } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import {
  ColumnLayout,
  formatInstant,
  Loaded,
  Section,
  SlaHolidays,
  SlaPauses,
  SlaTargetsTable,
  StatusPage,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { OrderFrame } from '../OrderFrame';
import { orderTab } from '../order-address';
import { KpiActions } from './KpiActions';
import { TargetWorking } from './TargetWorking';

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
              <SlaTargetsTable
                working={kpi}
                timeZone={order.time_zone}
                empty={whyNoTargets(order)}
                linkOf={(name) => orderTab(order, `kpi-target/${name.toLowerCase()}`)}
              />
            </Section>
            {target && <TargetWorking kpi={kpi} target={target} timeZone={order.time_zone} />}
            <SlaPauses working={kpi} timeZone={order.time_zone} />
            <SlaHolidays working={kpi} />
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
