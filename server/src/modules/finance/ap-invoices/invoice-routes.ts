import { invoicesApi } from '@precinct/shared-api/finance';
import { type AttachmentOwner, type Route, route } from '../../../platform';
import { billableOrderList } from './billable-orders';
import { bookInvoice } from './book-invoice';
import { editInvoice, lockToEdit } from './edit-invoice';
import { openingInvoiceImport } from './import-opening-invoices';
import { invoiceDetail, invoiceList } from './invoice-list';
import { invoicePdf } from './invoice-pdf';
import { invoiceLineRoutes } from './line-routes';
import { deleteInvoices, invoiceMover } from './move-invoices';
import { priceInvoice } from './price-invoice';

export const invoiceRoutes: Route[] = [
  route(invoicesApi.list, invoiceList.page),
  route(invoicesApi.export, invoiceList.export),
  route(invoicesApi.billableOrders, billableOrderList.page),
  route(invoicesApi.exportBillableOrders, billableOrderList.export),
  route(invoicesApi.get, invoiceDetail),
  route(invoicesApi.pdf, async (ctx, key) => invoicePdf(ctx, await invoiceDetail(ctx, key))),
  route(invoicesApi.price, async (ctx, { id, ...terms }) =>
    priceInvoice(ctx, terms, id === undefined ? undefined : await invoiceList.one(ctx, { id })),
  ),
  route(invoicesApi.create, async (ctx, input) => invoiceDetail(ctx, { id: await bookInvoice(ctx, input) })),
  route(invoicesApi.update, async (ctx, { id, version, ...edit }) => {
    await editInvoice(ctx, await lockToEdit(ctx, { id, version }), edit);
    return invoiceDetail(ctx, { id });
  }),
  route(invoicesApi.delete, deleteInvoices),
  invoiceMover.route,
  ...invoiceLineRoutes,
  ...openingInvoiceImport.routes,
];

export const invoiceAttachments: AttachmentOwner = {
  table: 'ap_invoices',
  changePermission: 'ap_invoice:update',
  logPermission: 'ap_invoice:update',
  find: (ctx, id) => invoiceList.one(ctx, { id }),
};
