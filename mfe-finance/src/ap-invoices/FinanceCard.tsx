import { addDays, anyOf } from '@precinct/shared-api';
import { invoicesApi, vouchersApi } from '@precinct/shared-api/finance';
import { useCan } from '@precinct/shared-auth';
import { FiguresCard, formatMoney } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { BILLABLE_ORDERS, INVOICES, under, VOUCHERS } from '../addresses';
import { useToday } from '../documents/use-today';

export default function FinanceCard(): ReactElement {
  const can = useCan();
  const inAWeek = addDays(useToday(), 7);
  const others = [
    { label: 'Orders to invoice', list: invoicesApi.billableOrders, page: BILLABLE_ORDERS, filter: {} },
    {
      label: 'Vouchers to pay',
      list: vouchersApi.list,
      page: VOUCHERS,
      filter: { status: anyOf(['Approved']), payment_file_name: { type: 'null' } as const },
    },
  ];
  return (
    <FiguresCard
      title="Finance"
      list={invoicesApi.list}
      page={INVOICES}
      figures={[
        { label: 'Invoices to verify', filter: { status: anyOf(['Pending Verification']) } },
        {
          label: 'Unpaid, due within a week',
          filter: {
            status: anyOf(['Verified', 'In Payment']),
            due_date: { type: 'date', function: '<=', value: inAWeek },
          },
        },
      ]}
      others={others.filter(({ list }) => can(list.access))}
      line={(row) => ({
        to: under(INVOICES)(row),
        name: row.invoice_number,
        text: row.supplier_name,
        end: formatMoney(row.total),
      })}
    />
  );
}
