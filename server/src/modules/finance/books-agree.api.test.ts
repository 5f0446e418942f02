import { type DataEndpoint, equals, type OutputOf } from '@precinct/shared-api';
import { trackingApi } from '@precinct/shared-api/budgets';
import {
  creditNotesApi,
  invoiceLinesApi,
  invoicesApi,
  offsetsApi,
  sourcesApi,
  vouchersApi,
} from '@precinct/shared-api/finance';
import { deliveriesApi, ordersApi } from '@precinct/shared-api/orders';
import fc from 'fast-check';
import {
  addFmCode,
  addOrder,
  creditInput,
  currentBudget,
  freeLine,
  invoiceInput,
  toBrightline,
  TODAY,
  usePrecinct,
} from '../../testing';
import { ledgerFaults } from '../../testing/ledger-faults';

const api = usePrecinct();
const [admin, finance] = [api.as('admin'), api.as('finance')];

/** A step's two numbers choose among the records so far, and an amount. */
type Act = (records: Records, which: number, size: number) => Promise<unknown>;
type Records = Record<'orders' | 'invoices' | 'credits' | 'offsets' | 'vouchers', number[]> & {
  fmCodeId: number;
};

let succeeded: Record<string, number> = {};

/** A step may be refused, but never fails. */
async function attempt<E extends DataEndpoint>(
  client: typeof admin,
  endpoint: E,
  input: object,
): Promise<OutputOf<E> | undefined> {
  const response = await client.send(endpoint, input);
  expect([200, 404, 422]).toContain(response.statusCode);
  if (response.statusCode !== 200) return undefined;
  const key = `${endpoint.method} ${endpoint.path}`;
  succeeded = { ...succeeded, [key]: (succeeded[key] ?? 0) + 1 };
  return response.json().data;
}

/** One of the latest three, so that steps meet. */
const recent = (ids: number[], which: number) => ids.at(-1 - (which % Math.min(3, ids.length))) ?? 1_000_000;
const money = (size: number) => (1 + (size % 5000) / 100).toFixed(2);
const part = (size: number) => ['1', '0.333', '2.5'][size % 3]!;

async function openSources({ invoices, credits }: Records) {
  const { items } = await finance.call(sourcesApi.list, {
    contract_id: api.ids.contract.harbour,
    pay_to_id: api.ids.company.brightline,
  });
  const own = items.filter(({ item_type, document_id }) =>
    (item_type === 'Invoice' ? invoices : item_type === 'Credit Note' ? credits : []).includes(document_id),
  );
  return own.filter(({ balance }) => balance !== '0.00').map(({ id }) => ({ source_id: id }));
}

async function approveIfFit(
  kind: typeof vouchersApi | typeof offsetsApi | typeof creditNotesApi,
  made: { id: number } | undefined,
  ids: number[],
) {
  if (!made) return;
  ids.push(made.id);
  if (await attempt(finance, kind.move, { ids: [made.id], status: 'Pending Approval' }))
    await api.as('approver').call(kind.decide, { document_id: made.id, decision: 'Approved' });
}

async function submitAndVerify(id: number) {
  for (const status of ['Pending Verification', 'Verified'])
    await attempt(finance, invoicesApi.move, { ids: [id], status });
}

const acts: Record<string, Act> = {
  async order({ orders, fmCodeId }, which, size) {
    orders.push(
      (
        await addOrder(
          api,
          { lines: [freeLine(money(size), '3', fmCodeId), freeLine(money(which), '2.5', fmCodeId)] },
          ['In Progress'],
        )
      ).id,
    );
  },
  async deliver({ orders }, which, size) {
    const order = await attempt(admin, ordersApi.get, { id: recent(orders, which) });
    if (!order) return;
    if (size % 2)
      await attempt(admin, deliveriesApi.create, {
        order_id: order.id,
        line_items: order.lines.map(({ id }) => ({ order_item_id: id, delivered_quantity: '2.5' })),
      });
    for (const status of ['Completed', 'Verified'])
      await attempt(admin, ordersApi.setStatus, { id: order.id, status });
  },
  async invoice({ orders, invoices }, which, size) {
    const order = await attempt(admin, ordersApi.get, { id: recent(orders, which) });
    const invoice = order && (await attempt(finance, invoicesApi.create, invoiceInput(order, part(size))));
    if (invoice) invoices.push(invoice.id);
    if (invoice && size % 5 > 0) await submitAndVerify(invoice.id);
  },
  async edit({ invoices }, which, size) {
    const invoice = await attempt(finance, invoicesApi.get, { id: recent(invoices, which) });
    if (
      invoice &&
      (await attempt(finance, invoiceLinesApi.update, { id: invoice.lines[0]!.id, quantity: part(size) })) &&
      size % 4 > 0
    )
      await submitAndVerify(invoice.id);
  },
  async credit({ invoices, credits }, which, size) {
    const invoice = await attempt(finance, invoicesApi.get, { id: recent(invoices, which) });
    const line = invoice?.lines[0];
    const item_amount = size % 2 ? line?.billable_amount : '0.29';
    await approveIfFit(
      creditNotesApi,
      line &&
        (await attempt(
          finance,
          creditNotesApi.create,
          creditInput(api, [{ ap_invoice_line_id: line.id, item_amount: item_amount! }]),
        )),
      credits,
    );
  },
  async offset(records) {
    await approveIfFit(
      offsetsApi,
      await attempt(finance, offsetsApi.create, { ...toBrightline(api), items: await openSources(records) }),
      records.offsets,
    );
  },
  async pay(records, which, size) {
    const pv_line_items = (await openSources(records)).map((source) =>
      size % 3 ? source : { ...source, amount: '0.25' },
    );
    await approveIfFit(
      vouchersApi,
      await attempt(finance, vouchersApi.create, { ...toBrightline(api), pv_line_items }),
      records.vouchers,
    );
    await attempt(finance, vouchersApi.pay, {
      id: recent(records.vouchers, which),
      payment_mode: 'Manual',
      paid_date: TODAY,
      payment_reference: 'TT',
    });
  },
  async cancel({ orders, invoices, credits, offsets, vouchers }, which, size) {
    const cancelled = (ids: number[]) => ({
      ids: [recent(ids, which)],
      status: 'Cancelled',
      remark: 'Undone',
    });
    const ways = [
      () =>
        attempt(admin, ordersApi.setStatus, {
          id: recent(orders, which),
          status: which % 2 ? 'Cancelled' : 'Closed',
          c_remark: 'Undone',
        }),
      () => attempt(finance, invoicesApi.move, cancelled(invoices)),
      () => attempt(finance, invoicesApi.delete, cancelled(invoices)),
      () => attempt(finance, creditNotesApi.move, cancelled(credits)),
      () => attempt(finance, offsetsApi.move, cancelled(offsets)),
      () =>
        attempt(finance, vouchersApi.returnPayment, {
          id: recent(vouchers, which),
          returned_date: TODAY,
          remark: 'Undone',
        }).then(() => attempt(finance, vouchersApi.move, cancelled(vouchers))),
    ];
    await ways[size % ways.length]!();
  },
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(acts), 'deliver', 'invoice', 'invoice', 'cancel'),
  fc.nat(9999),
  fc.nat(9999),
);

test('after every step of random work, journals balance, payables equal the open documents, nothing is billed or paid twice, and no commitment is negative', async () => {
  const budget_header_id = (await currentBudget(api)).id;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 45, maxLength: 45 }), async (steps) => {
      const records: Records = {
        orders: [],
        invoices: [],
        credits: [],
        offsets: [],
        vouchers: [],
        fmCodeId: await addFmCode(api),
      };
      for (const [name, which, size] of [['order', 1, 1150] as const, ...steps]) {
        await acts[name]!(records, which, size);
        expect(await ledgerFaults(api.db)).toEqual([]);
        const { items } = await finance.call(trackingApi.detail, {
          budget_header_id,
          filter: { fm_code_id: equals(records.fmCodeId) },
        });
        expect(items.filter(({ committed_amount }) => committed_amount.startsWith('-'))).toEqual([]);
      }
    }),
    { seed: 6, numRuns: 4, endOnFailure: true },
  );
  const mustRun = [
    deliveriesApi.create,
    invoiceLinesApi.update,
    invoicesApi.delete,
    creditNotesApi.create,
    offsetsApi.move,
    vouchersApi.pay,
    vouchersApi.returnPayment,
  ];
  expect(mustRun.map(({ method, path }) => `${method} ${path}`).filter((key) => !succeeded[key])).toEqual([]);
}, 300_000);
