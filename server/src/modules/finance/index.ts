import type { Module } from '../../platform';
import { guardBilledDeliveries, guardBilledOrders } from './ap-invoices/guard-billed-orders';
import { invoiceAttachments, invoiceRoutes } from './ap-invoices/invoice-routes';

export { bookInvoice } from './ap-invoices/book-invoice';

export const financeModule: Module = {
  routes: invoiceRoutes,
  subscriptions: [guardBilledDeliveries, guardBilledOrders],
  attachmentOwners: [invoiceAttachments],
  constraints: {
    ap_invoices_reference_key: {
      field: 'supplier_invoice_ref_no',
      message: "This supplier's invoice number is already booked",
    },
  },
};
