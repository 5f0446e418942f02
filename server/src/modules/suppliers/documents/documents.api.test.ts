import { anyOf, equals } from '@precinct/shared-api';
import { invoicesApi } from '@precinct/shared-api/finance';
import { schedulesApi } from '@precinct/shared-api/jobs';
import { replacedPartsApi } from '@precinct/shared-api/lifts';
import { notificationPreferencesApi } from '@precinct/shared-api/notifications';
import { deliveriesApi, orderApprovalsApi, ordersApi } from '@precinct/shared-api/orders';
import { incomingDocumentsApi, supplierAccountApi } from '@precinct/shared-api/suppliers';
import { HOUR } from '../../../platform';
import {
  addApprovedRequest,
  addApprovedVoucher,
  addDocument,
  addOrder,
  addProgramme,
  addUser,
  documentInput,
  NOW,
  payByCheque,
  photo,
  refusal,
  review,
  statusesOf,
  textOfPdf,
  usePrecinct,
  verify,
} from '../../../testing';

const api = usePrecinct();
const [supplier, officer, finance] = [api.as('supplier'), api.as('officer'), api.as('finance')];
const newOrder = async () => (await addApprovedRequest(api)).order_id;
const move = ({ id }: { id: number }, status: 'Accepted' | 'Rejected' | 'Endorsed') => ({
  ids: [id],
  status,
  remark: 'Seen',
});
const ONE = { quantity: '1' };

test('an endorsed DORJ writes the delivery order and the part history, and the last one verifies the order', async () => {
  const { order_id, equipment_id } = await addApprovedRequest(api);
  const first = await addDocument(api, order_id, 'DORJ', [ONE, ONE]);
  expect(await officer.fail(incomingDocumentsApi.endorse, { ids: [first.id] })).toEqual(
    refusal(422, 'Accept it first'),
  );
  await review(api, first, 'Accepted');
  await officer.call(incomingDocumentsApi.endorse, { ids: [first.id], files: [photo()] });
  expect((await supplier.call(deliveriesApi.list, { order_id })).items).toMatchObject(
    [1, 2].map(() => ({ source: 'DORJ', do_ref_number: first.document_number })),
  );
  expect((await officer.call(replacedPartsApi.list, { equipment_id, sortColumn: 'id' })).items).toMatchObject(
    [
      { sor_code: 'LE-001', cost: '320.00', warranty_end: '2027-04-14', status: 'Confirmed' },
      { sor_code: 'LE-002', cost: '90.00' },
    ],
  );
  expect(await officer.call(ordersApi.get, { id: order_id })).toMatchObject({ order_status: 'Issued' });

  const last = await addDocument(api, order_id, 'DORJ', [undefined, ONE]);
  expect(last.findings).toEqual([]);
  api.clock.advance(48 * HOUR);
  await review(api, last, 'Accepted', 'Endorsed');
  const order = await officer.call(ordersApi.get, { id: order_id });
  expect([order.order_status, Date.parse(order.completed_date!)]).toEqual(['Verified', Date.parse(NOW)]);
  expect((await officer.call(incomingDocumentsApi.list, { order_id, endorsed_dorjs: true })).total).toBe(2);
});

test('an accepted invoice waits for its DORJ, is booked once, and its supplier sees it Paid with a remittance advice', async () => {
  const order_id = await newOrder();
  const input = { ...(await documentInput(api, order_id, 'Invoice')), files: [photo('invoice.png')] };
  const invoice = await review(api, await supplier.call(incomingDocumentsApi.create, input), 'Accepted');
  expect(invoice).toMatchObject({
    ap_invoice_id: null,
    progress: expect.stringContaining('Waits for the DORJs'),
  });

  await review(api, await addDocument(api, order_id, 'DORJ'), 'Accepted', 'Endorsed');
  const id = (await review(api, invoice)).ap_invoice_id!;
  expect((await finance.call(invoicesApi.list, { order_id })).items).toMatchObject([
    { id, supplier_invoice_ref_no: input.document_number, total: '545.00' },
  ]);
  const seen = async () =>
    (await supplier.call(supplierAccountApi.invoices, { filter: { id: equals(id) } })).items[0]!;
  expect(await seen()).toMatchObject({ payment_status: 'Being checked', outstanding: '545.00' });

  await verify(api, { id });
  const {
    owed: [owed],
  } = await supplier.call(supplierAccountApi.summary, {});
  expect(
    (await supplier.call(supplierAccountApi.invoices, { filter: owed!.filter })).items.map((one) => one.id),
  ).toContain(id);
  const voucher = await addApprovedVoucher(api, {
    client_contract_id: api.ids.contract.lifts,
    ap_invoice_ids: [id],
  });
  await payByCheque(api, voucher);
  expect(await seen()).toMatchObject({ payment_status: 'Paid', outstanding: '0.00', payment_id: voucher.id });
  const advice = await textOfPdf(await supplier.download(supplierAccountApi.remittance, voucher));
  expect([advice.includes(input.document_number), advice.includes('545.00')]).toEqual([true, true]);
});

test('what has been endorsed is booked before the rest of its order is done', async () => {
  const order_id = await newOrder();
  await review(api, await addDocument(api, order_id, 'DORJ', [ONE]), 'Accepted', 'Endorsed');
  expect(await review(api, await addDocument(api, order_id, 'Invoice', [ONE]), 'Accepted')).toMatchObject({
    booked_as: expect.stringMatching(/^AP-/),
  });
  expect(await supplier.call(ordersApi.setStatus, { id: order_id, status: 'In Progress' })).toMatchObject({
    order_status: 'In Progress',
  });
});

test('an order that is varied down to what was delivered is Verified', async () => {
  const id = await newOrder();
  await review(api, await addDocument(api, id, 'DORJ', [ONE, ONE]), 'Accepted', 'Endorsed');
  const { lines } = await supplier.call(ordersApi.setStatus, { id, status: 'Completed' });
  await officer.call(ordersApi.vary, {
    id,
    reason: 'One panel was enough',
    lines: lines.map((line) => ({ ...line, ...ONE })),
  });
  await api.as('manager').call(orderApprovalsApi.decide, { order_id: id, decision: 'Approved' });
  expect(await officer.call(ordersApi.get, { id })).toMatchObject({
    order_status: 'Verified',
    total: '410.00',
  });
});

test('the invoice of an ordinary order is booked when the order is Verified', async () => {
  const { id, order_number } = await addOrder(api, {}, ['Completed']);
  const invoice = await review(api, await addDocument(api, id, 'Invoice'), 'Accepted');
  expect(invoice.progress).toBe(`Waits for ${order_number} to be Verified`);
  await officer.call(ordersApi.setStatus, { id, status: 'Verified' });
  expect((await review(api, invoice)).ap_invoice_id).not.toBeNull();
});

test("an ordinary order's endorsed DORJ delivers it, and leaves verifying to an officer", async () => {
  const { id } = await addOrder(api, {}, ['Acknowledged']);
  await review(api, await addDocument(api, id, 'DORJ'), 'Accepted', 'Endorsed');
  expect((await officer.call(deliveriesApi.list, { order_id: id })).items).toMatchObject([
    { delivered_quantity: '1.000' },
  ]);
  expect((await officer.call(ordersApi.get, { id })).order_status).not.toBe('Verified');
});

describe('the check', () => {
  test('finds a price, a quantity and GST by line, the reviewer sees the same, and the invoice cannot be accepted', async () => {
    const input = {
      ...(await documentInput(api, await newOrder(), 'Invoice', [
        { ...ONE, unit_price: '350' },
        { quantity: '3' },
      ])),
      gst: '43.40',
    };
    const { findings } = await supplier.call(incomingDocumentsApi.check, input);
    expect(findings).toMatchObject([
      { line_number: null, kind: 'GST', message: 'It states GST of $43.40, but it works out at $55.80' },
      { line_number: 1, kind: 'Price', is_blocking: true },
      { line_number: 2, kind: 'Quantity', message: expect.stringContaining('3 is more than the 2 ordered') },
    ]);
    const invoice = await supplier.call(incomingDocumentsApi.create, input);
    expect((await review(api, invoice)).findings).toEqual(findings);
    expect(await officer.fail(incomingDocumentsApi.setStatus, move(invoice, 'Accepted'))).toEqual(
      refusal(422, 'Reject it'),
    );
  });

  test('finds work that an earlier invoice bills, until that one is rejected', async () => {
    const order_id = await newOrder();
    const [first, second] = [
      await addDocument(api, order_id, 'Invoice'),
      await addDocument(api, order_id, 'Invoice', [ONE]),
    ];
    expect((await review(api, first)).findings).toEqual([]);
    expect(second.findings).toMatchObject([
      { kind: 'Already billed', message: expect.stringContaining(first.document_number) },
    ]);
    await review(api, first, 'Rejected');
    expect((await review(api, second)).findings).toEqual([]);
  });

  test("books the supplier's own GST when it differs by a cent", async () => {
    const order_id = await newOrder();
    await review(api, await addDocument(api, order_id, 'DORJ'), 'Accepted', 'Endorsed');
    const sent = await supplier.call(incomingDocumentsApi.create, {
      ...(await documentInput(api, order_id, 'Invoice')),
      gst: '45.01',
    });
    const { ap_invoice_id } = await review(api, sent, 'Accepted');
    expect(await finance.call(invoicesApi.get, { id: ap_invoice_id! })).toMatchObject({
      gst: '45.01',
      total: '545.01',
    });
  });
});

test('a number counts once, also when it is sent twice at once, and is free again after a rejection', async () => {
  const input = await documentInput(api, await newOrder(), 'DORJ');
  expect(await statusesOf([1, 2].map(() => supplier.send(incomingDocumentsApi.create, input)))).toEqual([
    200, 422,
  ]);
  const respelt = {
    ...input,
    document_number: ` ${input.document_number.toLowerCase()}`,
    lines: input.lines.slice(1),
  };
  expect(await supplier.fail(incomingDocumentsApi.create, respelt)).toEqual(
    refusal(422, 'submitted before', 'document_number'),
  );

  const [first] = (await supplier.call(incomingDocumentsApi.list, { order_id: input.order_id })).items;
  expect(await review(api, first!, 'Rejected')).toMatchObject({ needs_resending: true });
  await supplier.call(incomingDocumentsApi.create, respelt);
  expect(await review(api, first!)).toMatchObject({ needs_resending: false });
});

test('an invoice whose AP invoice is cancelled is not booked again, and can then be rejected', async () => {
  const order_id = await newOrder();
  await review(api, await addDocument(api, order_id, 'DORJ', [ONE]), 'Accepted', 'Endorsed');
  const invoice = await review(api, await addDocument(api, order_id, 'Invoice', [ONE]), 'Accepted');
  expect(await officer.fail(incomingDocumentsApi.setStatus, move(invoice, 'Rejected'))).toEqual(
    refusal(422, 'Cancel that first'),
  );
  await finance.call(invoicesApi.move, {
    ids: [invoice.ap_invoice_id!],
    status: 'Cancelled',
    remark: 'Wrong',
  });
  await review(
    api,
    await addDocument(api, order_id, 'DORJ', [undefined, { quantity: '2' }]),
    'Accepted',
    'Endorsed',
  );
  expect(
    (await finance.call(invoicesApi.list, { order_id, filter: { status: anyOf(['Draft']) } })).total,
  ).toBe(0);
  expect(await review(api, invoice, 'Rejected')).toMatchObject({ status: 'Rejected' });
});

test('each verdict takes its own allowance, and a supplier gives none whatever its role', async () => {
  const dorj = await addDocument(api, await newOrder(), 'DORJ');
  const { client: own, id: user_id } = await addUser(api, {
    company: 'brightline',
    kind: 'supplier',
    contract_id: api.ids.contract.lifts,
  });
  expect(await own.fail(incomingDocumentsApi.setStatus, move(dorj, 'Accepted'))).toEqual(
    refusal(422, "Only the estate's staff"),
  );
  await api.db.deleteFrom('user_duties').where('user_id', '=', user_id).execute();
  await finance.call(incomingDocumentsApi.setStatus, move(dorj, 'Accepted'));
  expect(await finance.fail(incomingDocumentsApi.setStatus, move(dorj, 'Endorsed'))).toEqual(
    refusal(422, 'You may not endorse DORJs'),
  );
  expect(await supplier.fail(incomingDocumentsApi.withdraw, { id: dorj.id, remark: 'Oops' })).toEqual(
    refusal(422, 'is Accepted'),
  );
});

test("a supplier's user turns one kind of mail off, and still hears in the portal", async () => {
  const { items } = await supplier.call(notificationPreferencesApi.list, {});
  const { event_trigger_id } = items.find(({ name }) => name === 'Document rejected')!;
  async function toldOfRejection() {
    const { document_number } = await review(
      api,
      await addDocument(api, await newOrder(), 'DORJ'),
      'Rejected',
    );
    const title = `DORJ ${document_number} is rejected`;
    const mails = await api.db.selectFrom('mail_outbox').select('id').where('subject', '=', title).execute();
    const inPortal = await api.db
      .selectFrom('portal_notifications')
      .select('id')
      .where('title', '=', title)
      .execute();
    return [mails.length, inPortal.length];
  }
  expect(await toldOfRejection()).toEqual([1, 1]);
  await supplier.call(notificationPreferencesApi.set, { event_trigger_id, medium: 'Email', is_on: false });
  expect(await toldOfRejection()).toEqual([0, 1]);
  expect(
    await officer.fail(notificationPreferencesApi.set, { event_trigger_id, medium: 'Email', is_on: false }),
  ).toEqual(refusal(422));
});

test('an order whose lines are all for jobs is offered for an invoice, but not for a DORJ', async () => {
  const plan = await addProgramme(api);
  await plan.schedule();
  const { orders } = await officer.call(schedulesApi.generate, { ...plan.key, raise_work_order: true });
  const { order_number: search } = await officer.call(ordersApi.get, { id: orders[0]!.id });
  const offered = async (document_type: 'DORJ' | 'Invoice') =>
    (await supplier.call(incomingDocumentsApi.orders, { document_type, search })).total;
  expect([await offered('DORJ'), await offered('Invoice')]).toEqual([0, 1]);
});
