import { lineAmount, sumMoney } from '@precinct/shared-api';
import { useProfile } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  formatInstant,
  formatMoney,
  formatPercent,
  LinesTable,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Example, GuidePage } from './GuidePage';

const LINES = [
  { work: 'Replace LED tube', quantity: '4', price: '11.50' },
  { work: 'Electrician', quantity: '1.5', price: '55.00' },
].map((line) => ({ ...line, amount: lineAmount(line.quantity, line.price) }));

const PAGE = `<RecordPage query={useApi(ordersApi.get, { id: useRecordId() })}>
  {(order) => (
    <Page title={order.order_number} status={...} actions={...} tabs={[{ label: 'Main info', to: address }]}>
      <SplitLayout aside={<Timeline of={order} />}>
        <Section title="Main info">...</Section>
      </SplitLayout>
    </Page>
  )}
</RecordPage>`;

const FACTS = `<Facts items={{
  Money: formatMoney('1200.5'),
  Negative: formatMoney('-3'),
  Empty: formatMoney(null),
  Percent: formatPercent('9.00'),
  Date: formatDate('2026-04-01'),
  Instant: formatInstant('2026-03-31T16:30:00Z', time_zone),
}} />`;

const TABLE = `<LinesTable lines={lines} totals={{ Total: total }} columns={[
  { key: 'work', label: 'Work' },
  { key: 'quantity', label: 'Quantity', kind: 'number' },
  { key: 'amount', label: 'Amount', kind: 'money' },
]} />`;

export default function TabsPage(): ReactElement {
  const { time_zone } = useProfile();
  return (
    <GuidePage>
      <Example title="Tabs" code={PAGE}>
        The tabs above are a <code>Page</code>&apos;s. Each is a route, so it can be linked to and has its own
        access rule. <code>RecordPage</code> adds the loading, not-found and error states.
      </Example>
      <Example title="Facts and formats" code={FACTS}>
        <Facts
          items={{
            Money: formatMoney('1200.5'),
            Negative: formatMoney('-3'),
            Empty: formatMoney(null),
            Percent: formatPercent('9.00'),
            Date: formatDate('2026-04-01'),
            Instant: formatInstant('2026-03-31T16:30:00Z', time_zone),
          }}
        />
      </Example>
      <Example title="A document's lines" code={TABLE}>
        <LinesTable
          lines={LINES}
          totals={{ Total: sumMoney(LINES.map(({ amount }) => amount)) }}
          columns={[
            { key: 'work', label: 'Work' },
            { key: 'quantity', label: 'Quantity', kind: 'number' },
            { key: 'amount', label: 'Amount', kind: 'money' },
          ]}
        />
      </Example>
    </GuidePage>
  );
}
