import { addDays, wallClock } from '@precinct/shared-api';
import { invoicesApi } from '@precinct/shared-api/finance';
import { useProfile } from '@precinct/shared-auth';
import { FiguresCard, formatMoney } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { BILLABLE_ORDERS_PAGE, orderAddress } from './addresses';

export default function BillableOrdersCard(): ReactElement {
  const overMonthAgo = addDays(wallClock(new Date(), useProfile().time_zone).date, -31);
  return (
    <FiguresCard
      title="Finance"
      list={invoicesApi.billableOrders}
      page={BILLABLE_ORDERS_PAGE}
      figures={[
        { label: 'Orders to invoice', filter: {} },
        {
          label: 'Of those, over 30 days old',
          filter: { order_issue_date: { type: 'date', function: '<=', value: overMonthAgo } },
        },
      ]}
      line={(row) => ({
        to: orderAddress(row.id),
        name: row.order_number,
        text: row.supplier_name,
        end: formatMoney(row.billable_amount),
      })}
    />
  );
}
