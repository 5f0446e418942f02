import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
import { BILLABLE_ORDERS, INVOICES } from '../addresses';

export const invoicePages: PageDefinition[] = [
  {
    paths: [INVOICES],
    title: 'AP invoices',
    access: 'ap_invoice:read',
    menu: { group: menuGroups.finance, order: 10, icon: 'invoice' },
    load: () => import('./InvoiceListPage'),
  },
  {
    paths: [BILLABLE_ORDERS],
    title: 'Orders to invoice',
    access: 'ap_invoice:create',
    menu: { group: menuGroups.finance, order: 5, icon: 'check' },
    load: () => import('./BillableOrdersPage'),
  },
  {
    paths: [`${INVOICES}/:id`],
    title: 'AP invoice',
    access: 'ap_invoice:read',
    parent: INVOICES,
    load: () => import('./InvoicePage'),
  },
];

export const invoiceParts: PartDefinition[] = [
  {
    slot: 'dashboard.card',
    id: 'to-invoice',
    order: 5,
    access: 'ap_invoice:create',
    load: () => import('./FinanceCard'),
  },
  {
    slot: 'order.related',
    id: 'order-invoices',
    order: 10,
    access: 'ap_invoice:read',
    load: () => import('./OrderInvoices'),
  },
];
