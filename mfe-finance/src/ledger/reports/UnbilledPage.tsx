import { unbilledApi, type UnbilledRow } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import type { ListColumn } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ReportList } from './ReportList';
import { ReportPage } from './ReportPage';
import { useReportDates } from './use-report-dates';

const columns: ListColumn<UnbilledRow>[] = [
  { key: 'order_number', width: 150 },
  { key: 'supplier_name', width: 140, grow: true },
  { key: 'description', width: 170, grow: true },
  { key: 'fm_code', width: 100 },
  { key: 'last_delivery', width: 114 },
  { key: 'unbilled_amount', width: 112 },
  { key: 'unverified_amount', width: 148 },
  { key: 'accrual', width: 112 },
];

export default function UnbilledPage(): ReactElement {
  const { as_at } = useReportDates();
  const opensOrders = useCan()('order:read');
  return (
    <ReportPage
      title="Delivered, not billed"
      subtitle="Work that was delivered by the day and was not yet in the ledger, before GST."
      dates={['as_at']}
    >
      {(scope) => (
        <ReportList
          name="delivered-not-billed"
          report={unbilledApi}
          params={{ ...scope, as_at }}
          columns={columns}
          totals={['unbilled_amount', 'unverified_amount', 'accrual']}
          link={opensOrders ? ({ order_id }) => `/v2/orders/${order_id}/delivery-log` : undefined}
          empty="There is nothing to accrue on that day."
        />
      )}
    </ReportPage>
  );
}
