import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';
import { budgetPages } from './budgets/pages';
import { ledgerPages } from './ledger/pages';

export default {
  title: 'Finance',
  pages: [
    ...ledgerPages,
    ...budgetPages,
    {
      paths: ['/approvals/home'],
      title: 'Quick approvals',
      access: 'signed-in',
      menu: { group: menuGroups.approvals, order: 0, icon: 'check' },
      load: () => import('./approvals/QuickApprovalsPage'),
    },
    {
      paths: ['/v2/ap-invoice'],
      title: 'AP invoices',
      access: 'ap_invoice:read',
      menu: { group: menuGroups.finance, order: 10, icon: 'invoice' },
      load: () => import('./ap-invoices/InvoiceListPage'),
    },
    {
      paths: ['/v2/ap-invoice/to-invoice'],
      title: 'Orders to invoice',
      access: 'ap_invoice:create',
      menu: { group: menuGroups.finance, order: 5, icon: 'check' },
      load: () => import('./ap-invoices/BillableOrdersPage'),
    },
    {
      paths: ['/v2/ap-invoice/:id'],
      title: 'AP invoice',
      access: 'ap_invoice:read',
      parent: '/v2/ap-invoice',
      load: () => import('./ap-invoices/InvoicePage'),
    },
  ],
  parts: [
    {
      slot: 'dashboard.card',
      id: 'to-invoice',
      order: 30,
      access: 'ap_invoice:create',
      load: () => import('./ap-invoices/BillableOrdersCard'),
    },
    {
      slot: 'order.related',
      id: 'order-invoices',
      order: 10,
      access: 'ap_invoice:read',
      load: () => import('./ap-invoices/OrderInvoices'),
    },
  ],
} satisfies RemoteDefinition;
