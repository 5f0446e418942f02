import { invoicesApi } from '@precinct/shared-api/finance';
import { addVerifiedOrder, invoiceInput } from '../records';
import { hidden, notFound, sample } from './sample';
import { MARK } from './world';

const shows = MARK;
const billing = { ...notFound, rivalSupplier: 422 } as const;

export const financeSamples = [
  sample(invoicesApi.list, { scope: hidden, shows }),
  sample(invoicesApi.export, { scope: hidden, shows }),
  sample(invoicesApi.billableOrders, { scope: hidden, shows }),
  sample(invoicesApi.exportBillableOrders, { scope: hidden, shows }),
  sample(invoicesApi.get, { scope: notFound, shows, input: ({ invoice }) => ({ id: invoice.id }) }),
  sample(invoicesApi.price, { scope: billing, shows, input: ({ billable }) => invoiceInput(billable) }),
  sample(invoicesApi.create, {
    scope: billing,
    input: async ({ api }) => invoiceInput(await addVerifiedOrder(api)),
  }),
  sample(invoicesApi.delete, {
    scope: notFound,
    input: async ({ addInvoice }) => ({ ids: [(await addInvoice()).id] }),
  }),
];
