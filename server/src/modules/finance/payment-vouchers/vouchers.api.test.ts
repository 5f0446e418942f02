import { anyOf, type DataEndpoint, type Endpoint } from '@precinct/shared-api';
import {
  creditNotesApi,
  damagesApi,
  expensesApi,
  invoicesApi,
  offsetsApi,
  payeesApi,
  voucherLinesApi,
  vouchersApi,
} from '@precinct/shared-api/finance';
import {
  addApprovedCredit,
  addApprovedVoucher,
  addInvoice,
  addIssuedDamages,
  addOrder,
  addUser,
  addVerifiedInvoice,
  addVerifiedOrder,
  addVoucher,
  approve,
  creditInput,
  damagesInput,
  entriesOf,
  invoiceInput,
  payByCheque,
  refusal,
  sourceOf,
  statusesOf,
  toBrightline,
  TODAY,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const finance = api.as('finance');
const statusOf = async (kind: { get: DataEndpoint }, key: { id: number }) =>
  ((await finance.call(kind.get, { id: key.id })) as { status: string }).status;
const cancel = (
  kind: typeof vouchersApi | typeof offsetsApi | typeof creditNotesApi,
  { id }: { id: number },
) => finance.send(kind.move, { ids: [id], status: 'Cancelled', remark: 'Not needed' });

describe('a voucher', () => {
  test('adds invoices, subtracts deductions, and settles them all when it is paid', async () => {
    const invoice = await addVerifiedInvoice(api);
    const [credit, claim] = [
      await addApprovedCredit(api, '10.00', invoice.lines[0]!.id),
      await addIssuedDamages(api, '20.00'),
    ];
    const pv_line_items = [await sourceOf(api, 'Credit Note', credit), await sourceOf(api, 'Damages', claim)];
    const voucher = await addApprovedVoucher(api, { ap_invoice_ids: [invoice.id], pv_line_items });
    expect(voucher).toMatchObject({
      status: 'Approved',
      amount: '70.00',
      gst: '8.10',
      total: '78.10',
      journals: [],
    });
    expect(await statusOf(invoicesApi, invoice)).toBe('In Payment');

    const paid = await payByCheque(api, voucher);
    expect(await entriesOf(api, paid.journals[0])).toEqual([
      '2100 109.00',
      '2100 -10.90',
      '2100 -20.00',
      '1100 -78.10',
    ]);
    expect([
      await statusOf(invoicesApi, invoice),
      await statusOf(creditNotesApi, credit),
      await statusOf(damagesApi, claim),
    ]).toEqual(['Paid', 'Applied', 'Deducted']);

    const returned = await finance.call(vouchersApi.returnPayment, {
      id: voucher.id,
      returned_date: TODAY,
      remark: 'Stale cheque',
    });
    expect(returned).toMatchObject({
      status: 'Approved',
      paid_date: null,
      journals: [{}, { total: '109.00' }],
    });
    expect([
      await statusOf(invoicesApi, invoice),
      await statusOf(creditNotesApi, credit),
      await statusOf(damagesApi, claim),
    ]).toEqual(['In Payment', 'Approved', 'Issued']);
  });

  test('takes a deduction only as far as it fits, is Paid on approval when nothing is left, and carries the rest forward', async () => {
    const claim = await addIssuedDamages(api, '150.00');
    const source = await sourceOf(api, 'Damages', claim);
    const ap_invoice_ids = [(await addVerifiedInvoice(api)).id];
    const tooMuch = {
      ...toBrightline(api),
      ap_invoice_ids,
      pv_line_items: [{ ...source, amount: '109.01' }],
    };
    expect(await finance.fail(vouchersApi.create, tooMuch)).toEqual(
      refusal(422, '$0.01 more than what is paid'),
    );
    expect(await addApprovedVoucher(api, { ap_invoice_ids, pv_line_items: [source] })).toMatchObject({
      status: 'Paid',
      total: '0.00',
    });
    expect(await finance.call(damagesApi.get, claim)).toMatchObject({
      status: 'Issued',
      outstanding: '41.00',
    });
    expect(
      await addVoucher(api, {
        ap_invoice_ids: [(await addVerifiedInvoice(api)).id],
        pv_line_items: [source],
      }),
    ).toMatchObject({ total: '68.00' });
  });

  test("can pay in parts, whose GST adds up to the invoice's", async () => {
    const source = await sourceOf(api, 'Invoice', await addVerifiedInvoice(api, '11.50'));
    const part = (amount?: string) => addVoucher(api, { pv_line_items: [{ ...source, amount }] });
    expect(
      [await part('4.18'), await part('4.18'), await part()].map(({ gst, total }) => [gst, total]),
    ).toEqual([
      ['0.35', '4.18'],
      ['0.35', '4.18'],
      ['0.34', '4.18'],
    ]);
    expect(await finance.fail(vouchersApi.create, { ...toBrightline(api), pv_line_items: [source] })).toEqual(
      refusal(422, 'is on PV-'),
    );
  });

  test("refuses another payee's document, an unverified invoice and disputed damages", async () => {
    const attempt = (changes: object) =>
      finance.fail(vouchersApi.create, { ...toBrightline(api), ...changes });
    const ap_invoice_ids = [(await addVerifiedInvoice(api)).id];
    expect(await attempt({ ap_invoice_ids, pay_to_id: api.ids.company.keystone })).toEqual(
      refusal(422, 'another payee'),
    );
    expect(await attempt({ ap_invoice_ids: [(await addInvoice(api)).id] })).toEqual(
      refusal(422, 'Only a verified invoice'),
    );
    const claim = await addIssuedDamages(api);
    await finance.call(damagesApi.move, { ids: [claim.id], status: 'Disputed', remark: 'It rained' });
    expect(await attempt({ ap_invoice_ids, pv_line_items: [await sourceOf(api, 'Damages', claim)] })).toEqual(
      refusal(422, 'is disputed'),
    );
  });

  test('frees its sources when it is cancelled or deleted', async () => {
    const invoice = await addVerifiedInvoice(api);
    await cancel(vouchersApi, await addApprovedVoucher(api, { ap_invoice_ids: [invoice.id] }));
    expect(await statusOf(invoicesApi, invoice)).toBe('Verified');
    await finance.call(vouchersApi.delete, {
      ids: [(await addVoucher(api, { ap_invoice_ids: [invoice.id] })).id],
    });
    expect(await statusOf(invoicesApi, invoice)).toBe('Verified');
  });

  test('starts its approval again when it is changed, and is not approved by anyone who edited it', async () => {
    const { id } = await addVoucher(api);
    await finance.call(vouchersApi.move, { ids: [id], status: 'Pending Approval' });
    const editor = await addUser(api, { permissions: ['payment_voucher:read', 'payment_voucher:update'] });
    await api.db
      .insertInto('user_duties')
      .values({
        user_id: editor.id,
        contract_id: api.ids.contract.harbour,
        role_id: api.ids.role('Finance Approver'),
      })
      .execute();
    await editor.client.call(voucherLinesApi.create, {
      payment_voucher_id: id,
      lines: [await sourceOf(api, 'Invoice', await addVerifiedInvoice(api))],
    });
    expect((await finance.call(vouchersApi.approvalRoute, { document_id: id })).requests).toMatchObject([
      { status: 'Pending', amount: '218.00' },
      { status: 'Withdrawn' },
    ]);
    await finance.call(vouchersApi.move, { ids: [id], status: 'Draft' });
    await finance.call(vouchersApi.move, { ids: [id], status: 'Pending Approval' });
    expect(await editor.client.fail(vouchersApi.decide, { document_id: id, decision: 'Approved' })).toEqual(
      refusal(422, 'their own document'),
    );
  });

  test('of 20 simultaneous attempts to put one invoice on a voucher, or to pay that, exactly one succeeds', async () => {
    const input = { ...toBrightline(api), ap_invoice_ids: [(await addVerifiedInvoice(api)).id] };
    const twenty = (endpoint: Endpoint, sent: object) =>
      statusesOf(Array.from({ length: 20 }, () => finance.send(endpoint, sent)));
    expect(await twenty(vouchersApi.create, input)).toEqual([200, ...Array(19).fill(422)]);
    const [voucher] = (await finance.call(vouchersApi.list, { limit: 1 })).items;
    await approve(api, vouchersApi, voucher!);
    expect(
      await twenty(vouchersApi.pay, {
        id: voucher!.id,
        payment_mode: 'Manual',
        paid_date: TODAY,
        payment_reference: 'TT',
      }),
    ).toEqual([200, ...Array(19).fill(422)]);
    expect((await finance.call(vouchersApi.get, voucher!)).journals).toHaveLength(1);
  });
});

test('a payment run makes a voucher for each payee from what is due, less its deductions', async () => {
  const contract_id = api.ids.contract.northgate;
  const order = { contract_id, property_id: api.ids.property('Blk 1 Innovation Crescent', 'northgate') };
  const due = [await addVerifiedInvoice(api, '100', order), await addVerifiedInvoice(api, '200', order)];
  const claim = await finance.call(damagesApi.create, {
    ...damagesInput(api, '27.00'),
    client_contract_id: contract_id,
  });
  await finance.call(damagesApi.move, { ids: [claim.id], status: 'Issued' });
  const run = { contract_id, filter: { document_id: anyOf(due.map(({ id }) => id)) }, submits: true };
  expect(await finance.call(vouchersApi.run, { ...run, due_by: '2026-05-14' })).toMatchObject({
    total: 0,
    vouchers: [],
  });
  const { vouchers } = await finance.call(vouchersApi.run, { ...run, due_by: '2026-05-15' });
  // 327.00 with GST, less these damages and the demo's 150.00 for a missed SLA.
  expect(vouchers).toMatchObject([{ total: '150.00' }]);
  expect(await statusOf(vouchersApi, vouchers[0]!)).toBe('Pending Approval');
});

describe('a credit note', () => {
  test("reverses its invoice line's account and GST, and never credits more than was billed", async () => {
    const { lines } = await addVerifiedInvoice(api, '', {
      lines: [{ sor_item_id: api.ids.rate('EL-001'), quantity: '1' }],
    });
    const first = await finance.call(creditNotesApi.get, await addApprovedCredit(api, '5.75', lines[0]!.id));
    expect(await entriesOf(api, first.journals[0])).toEqual(['6110 -5.75', '1200 -0.52', '2100 6.27']);
    const rest = (item_amount: string) =>
      creditInput(api, [{ ap_invoice_line_id: lines[0]!.id, item_amount }]);
    expect(await finance.fail(creditNotesApi.create, rest('5.76'))).toEqual(
      refusal(422, 'Only $5.75', 'items.0.item_amount'),
    );
    expect(await finance.call(creditNotesApi.create, rest('5.75'))).toMatchObject({ tax: '0.52' });
  });
});

describe('an offset', () => {
  test('settles both sides with no cash, holds its credit note, and is undone by cancelling', async () => {
    const [invoice, credit] = [await addVerifiedInvoice(api), await addApprovedCredit(api, '30.00')];
    const items = [await sourceOf(api, 'Invoice', invoice), await sourceOf(api, 'Credit Note', credit)];
    const offset = await finance.call(offsetsApi.create, { ...toBrightline(api), items });
    expect(offset).toMatchObject({ total: '32.70', difference: '0.00' });
    await approve(api, offsetsApi, offset);
    expect(await entriesOf(api, (await finance.call(offsetsApi.get, offset)).journals[0])).toEqual([
      '2100 32.70',
      '2100 -32.70',
    ]);
    expect(await finance.call(invoicesApi.get, invoice)).toMatchObject({ outstanding: '76.30' });
    expect((await cancel(creditNotesApi, credit)).statusCode).toBe(422);
    await cancel(offsetsApi, offset);
    expect(await finance.call(invoicesApi.get, invoice)).toMatchObject({
      status: 'Verified',
      outstanding: '109.00',
    });
    expect((await cancel(creditNotesApi, credit)).statusCode).toBe(200);
  });

  test('is not submitted while its sides differ', async () => {
    const { id } = await finance.call(offsetsApi.create, {
      ...toBrightline(api),
      items: [await sourceOf(api, 'Invoice', await addVerifiedInvoice(api))],
    });
    expect(await finance.fail(offsetsApi.move, { ids: [id], status: 'Pending Approval' })).toEqual(
      refusal(422, 'differ by $109.00'),
    );
  });
});

test("an order's breach is deducted once, unless those damages are waived", async () => {
  const input = { ...damagesInput(api), order_id: (await addOrder(api)).id };
  const { id, ld_number } = await finance.call(damagesApi.create, input);
  expect(await finance.fail(damagesApi.create, input)).toEqual(
    refusal(422, `deducted by ${ld_number}`, 'order_id'),
  );
  await finance.call(damagesApi.move, { ids: [id], status: 'Waived', remark: 'Wrong amount' });
  expect(await finance.call(damagesApi.create, input)).toMatchObject({ status: 'Draft' });
});

test("a supplier's bill is booked as an invoice or as an expense, and never as both", async () => {
  const bill = (reference: string) => ({
    ...toBrightline(api),
    description: 'Lamps',
    amount: '40',
    reference,
  });
  const invoiceOf = async (supplier_invoice_ref_no: string) => ({
    ...invoiceInput(await addVerifiedOrder(api)),
    supplier_invoice_ref_no,
  });
  const submit = ({ id }: { id: number }) =>
    finance.send(expensesApi.move, { ids: [id], status: 'Submitted' });

  const draft = await finance.call(expensesApi.create, bill('BL 7001'));
  const invoice = await finance.call(invoicesApi.create, await invoiceOf('bl7001'));
  expect((await submit(draft)).body).toContain(`already booked, as ${invoice.invoice_number}`);
  expect(await finance.fail(expensesApi.create, bill('BL 7001'))).toEqual(
    refusal(422, invoice.invoice_number, 'reference'),
  );

  await submit(await finance.call(expensesApi.create, bill('BL 7002')));
  expect(await finance.fail(invoicesApi.create, await invoiceOf('bl7002'))).toEqual(
    refusal(422, 'as an expense', 'supplier_invoice_ref_no'),
  );
});

test('an expense is posted when it is submitted, and paid to someone who is no supplier', async () => {
  const { id: pay_to_id } = await finance.call(payeesApi.create, {
    contract_id: api.ids.contract.harbour,
    name: 'Mdm Tan',
  });
  const payee = { ...toBrightline(api), pay_to_type: 'Other', pay_to_id } as const;
  const expense = await finance.call(expensesApi.create, {
    ...payee,
    description: 'Refund of a deposit',
    amount: '40',
  });
  await finance.call(expensesApi.move, { ids: [expense.id], status: 'Submitted' });
  expect(await entriesOf(api, (await finance.call(expensesApi.get, expense)).journals[0])).toEqual([
    '6200 40.00',
    '2100 -40.00',
  ]);
  await payByCheque(
    api,
    await addApprovedVoucher(api, { ...payee, pv_line_items: [await sourceOf(api, 'Expense', expense)] }),
  );
  expect(await statusOf(expensesApi, expense)).toBe('Paid');
});
