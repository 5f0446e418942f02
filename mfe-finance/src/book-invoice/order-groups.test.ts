import type { BillableOrder, StoredInvoiceLine } from '@precinct/shared-api/finance';
import { orderGroups } from './order-groups';

test('an invoice that is being edited can bill what it has, and what is still free', () => {
  const booked = [
    { order_id: 1, order_item_id: 11, quantity: '0.500' },
    { order_id: 1, order_item_id: 12, quantity: '4.000' },
  ] as StoredInvoiceLine[];
  const billable = [
    {
      id: 1,
      lines: [
        { order_item_id: 11, qty_billable: '3.000' },
        { order_item_id: 13, qty_billable: '2.000' },
      ],
    },
  ] as BillableOrder[];
  expect(orderGroups(booked, billable)[0]?.lines).toMatchObject([
    { order_item_id: 11, qty_billable: '3.5', quantity: '0.500' },
    { order_item_id: 12, qty_billable: '4.000', quantity: '4.000' },
    { order_item_id: 13, qty_billable: '2', quantity: '2.000' },
  ]);
});
