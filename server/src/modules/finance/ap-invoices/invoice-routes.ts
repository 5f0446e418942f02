import { invoicesApi } from '@precinct/shared-api/finance';
import { type AttachmentOwner, type Route, route, whyNotAllowed } from '../../../platform';
import { billableOrderList } from './billable-orders';
import { bookInvoice } from './book-invoice';
import { deleteInvoices } from './delete-invoices';
import { invoiceDetail, invoiceList } from './invoice-list';
import { priceInvoice } from './price-invoice';

export const invoiceRoutes: Route[] = [
  route(invoicesApi.list, invoiceList.page),
  route(invoicesApi.export, invoiceList.export),
  route(invoicesApi.billableOrders, billableOrderList.page),
  route(invoicesApi.exportBillableOrders, billableOrderList.export),
  route(invoicesApi.get, invoiceDetail),
  route(invoicesApi.price, priceInvoice),
  route(invoicesApi.create, async (ctx, input) => invoiceDetail(ctx, { id: await bookInvoice(ctx, input) })),
  route(invoicesApi.delete, (ctx, input) =>
    invoiceList.bulk(ctx, input, {
      whyNot: (row) => whyNotAllowed(ctx.actor, 'ap_invoice:delete', row),
      run: (rows) => deleteInvoices(ctx, rows),
    }),
  ),
];

export const invoiceAttachments: AttachmentOwner = {
  table: 'ap_invoices',
  changePermission: 'ap_invoice:update',
  find: (ctx, id) => invoiceList.one(ctx, { id }),
};
