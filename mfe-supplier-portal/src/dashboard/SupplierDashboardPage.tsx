import { anyOf } from '@precinct/shared-api';
import {
  type OrderRow,
  ordersApi,
  type OrderStatus,
  workingOrderStatuses,
} from '@precinct/shared-api/orders';
import { useCan, useProfile } from '@precinct/shared-auth';
import { CardGrid, type Figure, FiguresCard, formatMoney, Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { orderAddress, ORDERS_PAGE } from '../orders/order-address';
import { SupplierJobsCard } from './SupplierJobsCard';
import { AccountCards, DamagesCard, LiftRepairsCard } from './summary-cards';

const figure = (label: string, ...statuses: OrderStatus[]): Figure<OrderRow> => ({
  label,
  filter: { order_status: anyOf(statuses) },
});

const CARDS: Record<string, [Figure<OrderRow>, ...Figure<OrderRow>[]]> = {
  'New orders': [figure('To acknowledge', 'Issued'), figure('To start', 'Acknowledged')],
  'Work in hand': [
    figure('To complete', 'In Progress'),
    {
      label: 'Overdue',
      filter: { order_status: anyOf(workingOrderStatuses), sla_status: anyOf(['Breached']) },
    },
    figure('With the officer', 'Completed'),
    figure('Verified', 'Verified'),
  ],
};

export default function SupplierDashboardPage(): ReactElement {
  const { organization } = useProfile();
  const can = useCan();
  const cards = can('order:read') ? Object.entries(CARDS) : [];
  return (
    <Page
      title="Dashboard"
      actions={<Slot name="field.link" props={{}} />}
      subtitle={`What needs ${organization.name} today.`}
    >
      <CardGrid>
        <AccountCards />
        {cards.map(([title, figures]) => (
          <FiguresCard
            key={title}
            title={title}
            list={ordersApi.list}
            page={ORDERS_PAGE}
            figures={figures}
            line={(row) => ({
              to: orderAddress(row),
              name: row.order_number,
              text: row.description,
              end: formatMoney(row.total),
            })}
          />
        ))}
        {can('job_list:read') && <SupplierJobsCard />}
        <DamagesCard />
        <LiftRepairsCard />
      </CardGrid>
    </Page>
  );
}
