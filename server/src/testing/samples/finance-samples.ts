import { type Endpoint, equals } from '@precinct/shared-api';
import {
  type ApprovableEndpoints,
  creditNoteLinesApi,
  creditNotesApi,
  damagesApi,
  expensesApi,
  invoiceLinesApi,
  invoicesApi,
  offsetLinesApi,
  offsetsApi,
  payeesApi,
  sourcesApi,
  taxApi,
  voucherLinesApi,
  vouchersApi,
} from '@precinct/shared-api/finance';
import {
  addApprovedVoucher,
  addIssuedDamages,
  addVerifiedInvoice,
  creditInput,
  damagesInput,
  freeLine,
  payByCheque,
  sourceOf,
  toBrightline,
} from '../finance-records';
import { addVerifiedOrder, invoiceInput, unique } from '../records';
import { TODAY } from '../stores';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample, staffOnly } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const billing = { ...notFound, rivalSupplier: 422 } as const;
const printed = '%PDF';

/** Only staff whose duty covers the whole contract see these at all. */
export const inBooksOf = { list: hidden, get: notFound, create: staffOnly, change: notFound } as const;

const draft = ({ addInvoice }: World) => addInvoice();
const verified = ({ api, work }: World) => addVerifiedInvoice(api, '100.00', work);
const source = async (world: World) => sourceOf(world.api, 'Invoice', await verified(world));

async function withTwoLines({ api, work }: World) {
  const order = await addVerifiedOrder(api, { ...work, lines: [freeLine('1'), freeLine('2')] });
  return api.as('admin').call(invoicesApi.create, invoiceInput(order));
}

const invoiceSamples = [
  sample(invoicesApi.list, { scope: hidden, shows }),
  sample(invoicesApi.export, { scope: hidden, shows }),
  sample(invoicesApi.billableOrders, { scope: hidden, shows }),
  sample(invoicesApi.exportBillableOrders, { scope: hidden, shows }),
  sample(invoicesApi.get, { scope: notFound, shows, input: ({ invoice }) => ({ id: invoice.id }) }),
  sample(invoicesApi.pdf, { scope: notFound, shows: printed, input: ({ invoice }) => ({ id: invoice.id }) }),
  sample(invoicesApi.price, { scope: billing, shows, input: ({ billable }) => invoiceInput(billable) }),
  sample(invoicesApi.create, {
    scope: billing,
    input: async ({ api }) => invoiceInput(await addVerifiedOrder(api)),
  }),
  sample(invoicesApi.update, { scope: notFound, input: draft }),
  sample(invoicesApi.move, {
    scope: notFound,
    input: async (world) => ({ ids: [(await draft(world)).id], status: 'Pending Verification' as const }),
  }),
  sample(invoicesApi.delete, {
    scope: notFound,
    input: async (world) => ({ ids: [(await draft(world)).id] }),
  }),
  ...importSamples(
    invoicesApi.importOpening,
    "Supplier,Supplier's no.,Invoice date,Unpaid\nBrightline M&E Services,OLD-1,2026-01-05,10.00",
  ),
  sample(invoiceLinesApi.list, {
    scope: notFound,
    shows,
    input: ({ invoice }) => ({ ap_invoice_id: invoice.id }),
  }),
  sample(invoiceLinesApi.create, {
    scope: notFound,
    input: async (world) => ({
      ap_invoice_id: (await draft(world)).id,
      lines: invoiceInput(await addVerifiedOrder(world.api, world.work)).lines,
    }),
  }),
  sample(invoiceLinesApi.update, {
    scope: notFound,
    input: async (world) => ({ id: (await draft(world)).lines[0]!.id, quantity: '0.5' }),
  }),
  sample(invoiceLinesApi.delete, {
    scope: notFound,
    input: (world) =>
      withTwoLines(world).then(({ id, lines }) => ({ ap_invoice_id: id, ids: [lines[0]!.id] })),
  }),
  sample(invoiceLinesApi.setStatus, {
    scope: notFound,
    input: (world) =>
      draft(world).then(({ id, lines }) => ({
        ap_invoice_id: id,
        ids: [lines[0]!.id],
        line_status: 'Verified' as const,
      })),
  }),
];

function approvableSamples(
  api: ApprovableEndpoints & { move: Endpoint },
  add: (world: World) => Promise<{ id: number }>,
) {
  async function pending(world: World) {
    const { id } = await add(world);
    await world.api
      .as('finance')
      .call(api.move as typeof offsetsApi.move, { ids: [id], status: 'Pending Approval' });
    return { document_id: id };
  }
  return [
    sample(api.move, {
      scope: notFound,
      input: async (world) => ({ ids: [(await add(world)).id], status: 'Pending Approval' }),
    }),
    sample(api.pdf, { scope: notFound, shows: printed, input: add }),
    sample(api.approvalRoute, { scope: notFound, shows: 'Finance Approver', input: pending }),
    sample(api.approvalLog, { scope: notFound, shows: 'Finance Approver', input: pending }),
    sample(api.decide, {
      scope: notFound,
      caller: ({ api: test }) => test.as('approver'),
      input: async (world) => ({ ...(await pending(world)), decision: 'Approved' as const }),
    }),
  ];
}

const voucherInput = async (world: World) => ({
  ...toBrightline(world.api),
  remark: MARK,
  pv_line_items: [await source(world)],
});
const voucher = (world: World) => make(world, vouchersApi.create, voucherInput);

const voucherSamples = [
  ...resourceSamples(vouchersApi, inBooksOf, voucherInput),
  ...approvableSamples(vouchersApi, voucher),
  sample(vouchersApi.pay, {
    scope: notFound,
    input: async ({ api }) => ({
      id: (await addApprovedVoucher(api)).id,
      payment_mode: 'Manual' as const,
      paid_date: TODAY,
      payment_reference: 'TT-1',
    }),
  }),
  sample(vouchersApi.returnPayment, {
    scope: notFound,
    input: async ({ api }) => ({
      id: (await payByCheque(api, await addApprovedVoucher(api))).id,
      returned_date: TODAY,
      remark: 'Stale',
    }),
  }),
  sample(vouchersApi.run, {
    scope: notFound,
    input: async (world) => ({ ids: [(await source(world)).source_id], due_by: '2026-12-31' }),
  }),
  sample(voucherLinesApi.list, {
    scope: notFound,
    shows: 'Invoice',
    input: async (world) => ({ payment_voucher_id: (await voucher(world)).id }),
  }),
  sample(voucherLinesApi.create, {
    scope: notFound,
    input: async (world) => ({ payment_voucher_id: (await voucher(world)).id, lines: [await source(world)] }),
  }),
  sample(voucherLinesApi.delete, {
    scope: notFound,
    input: (world) =>
      voucher(world).then(({ id, lines }) => ({ payment_voucher_id: id, ids: [lines[0]!.id] })),
  }),
  ...[sourcesApi.list, sourcesApi.export].map((endpoint) =>
    sample(endpoint, {
      scope: hidden,
      shows: 'Invoice',
      input: async (world) => ({ filter: { id: equals((await source(world)).source_id) } }),
    }),
  ),
  ...resourceSamples(payeesApi, inBooksOf, (world) => ({ ...inContract(world), name: marked() })),
  staffLookupSample(payeesApi.search, 'Brightline'),
];

const offsetInput = async (world: World) => ({
  ...toBrightline(world.api),
  remark: MARK,
  items: [await source(world), await sourceOf(world.api, 'Damages', await addIssuedDamages(world.api))],
});
const offset = (world: World) => make(world, offsetsApi.create, offsetInput);
const item = { item_description: MARK, item_amount: '10.00' };
const noteInput = ({ api }: World) => ({ ...creditInput(api, [item, item]), remark: MARK });
const note = (world: World) => make(world, creditNotesApi.create, noteInput);
const staffOfBooks = { otherContract: 404, rivalSupplier: 'hidden', otherSubtree: 'hidden' } as const;
const ofBrightline = (world: World) => ({
  ...inContract(world),
  supplier_id: world.api.ids.company.brightline,
});

const deductionSamples = [
  ...resourceSamples(offsetsApi, inBooksOf, offsetInput),
  ...approvableSamples(offsetsApi, offset),
  sample(offsetLinesApi.list, {
    scope: notFound,
    shows: 'Damages',
    input: async (world) => ({ offset_id: (await offset(world)).id }),
  }),
  sample(offsetLinesApi.create, {
    scope: notFound,
    input: async (world) => ({ offset_id: (await offset(world)).id, lines: [await source(world)] }),
  }),
  sample(offsetLinesApi.delete, {
    scope: notFound,
    input: (world) => offset(world).then(({ id, lines }) => ({ offset_id: id, ids: [lines[0]!.id] })),
  }),

  ...resourceSamples(creditNotesApi, inBooksOf, noteInput),
  ...approvableSamples(creditNotesApi, note),
  sample(creditNotesApi.invoiceLines, {
    scope: staffOfBooks,
    shows: 'Work',
    input: async (world) => ({ ...ofBrightline(world), ap_invoice_id: (await verified(world)).id }),
  }),
  sample(creditNoteLinesApi.list, {
    scope: notFound,
    shows,
    input: async (world) => ({ credit_note_id: (await note(world)).id }),
  }),
  sample(creditNoteLinesApi.create, {
    scope: notFound,
    input: async (world) => ({ credit_note_id: (await note(world)).id, items: [item] }),
  }),
  sample(creditNoteLinesApi.delete, {
    scope: notFound,
    input: (world) => note(world).then(({ id, items }) => ({ credit_note_id: id, ids: [items[0]!.id] })),
  }),

  ...resourceSamples(damagesApi, inBooksOf, ({ api }) => ({ ...damagesInput(api), reasons: MARK })),
  sample(damagesApi.move, {
    scope: notFound,
    input: async ({ api }) => ({
      ids: [(await addIssuedDamages(api)).id],
      status: 'Waived' as const,
      remark: 'Agreed',
    }),
  }),
  sample(damagesApi.pdf, { scope: notFound, shows: printed, input: ({ api }) => addIssuedDamages(api) }),
  sample(damagesApi.orders, {
    scope: staffOfBooks,
    shows,
    input: (world) => ({ ...ofBrightline(world), search: MARK }),
  }),
];

const expenseInput = ({ api }: World) => ({ ...toBrightline(api), description: MARK, amount: '20.00' });
const expense = (world: World) => make(world, expensesApi.create, expenseInput);

export const financeSamples = [
  ...invoiceSamples,
  ...voucherSamples,
  ...deductionSamples,
  ...resourceSamples(expensesApi, inBooksOf, expenseInput),
  sample(expensesApi.move, {
    scope: notFound,
    input: async (world) => ({ ids: [(await expense(world)).id], status: 'Submitted' as const }),
  }),
  sample(expensesApi.pdf, { scope: notFound, shows: printed, input: expense }),
  ...resourceSamples(taxApi, belonging.ofInstallation, () => ({
    code: unique('T'),
    name: MARK,
    versions: [{ effective_date: '2020-01-01', rate: '5' }],
  })),
  sample(taxApi.versions, { scope: 'none', shows: 'TX 9%' }),
];
