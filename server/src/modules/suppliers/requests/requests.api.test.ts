import { approvalRoutesApi, awaitingApi } from '@precinct/shared-api/approvals';
import { ratesApi } from '@precinct/shared-api/contracts';
import { deliveriesApi, ordersApi } from '@precinct/shared-api/orders';
import {
  defectReportsApi,
  lmuContactsApi,
  lmuNotificationsApi,
  lmuRequestLinesApi,
  lmuRequestsApi,
} from '@precinct/shared-api/suppliers';
import {
  addApprovedRequest,
  addBudgetedCode,
  addDocument,
  addLift,
  addRequest,
  openHarbourToLmu,
  photo,
  rateInput,
  refusal,
  requestLine,
  review,
  statusesOf,
  trackingOf,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const [supplier, officer, manager] = [api.as('supplier'), api.as('officer'), api.as('manager')];
const line = (...given: [code: string, quantity?: string, terms?: object]) => requestLine(api, ...given);

test('approval issues a corrective order at the approved prices, with no second approval', async () => {
  const line_items = [
    line('LE-001', '1', { unit_price: '333.33', discount: '5' }),
    line('LE-002', '3', { discount: '2.50', discount_type: 'Amount' }),
  ];
  const request = await addApprovedRequest(api, { line_items });
  expect(request).toMatchObject({
    status: 'Approved',
    total_net_amount: '579.16',
    gst: '52.13',
    total_price: '631.29',
  });
  expect(await supplier.call(ordersApi.get, { id: request.order_id })).toMatchObject({
    ...{
      order_status: 'Issued',
      order_type: 'Corrective',
      needs_dorj: true,
      total: '579.16',
      equipment_id: request.equipment_id,
    },
    lines: [{ unit_price: '316.66' }, { unit_price: '87.50' }],
  });
});

test('a large request passes both levels, and its supplier decides neither', async () => {
  const { id } = await addRequest(api, { line_items: [line('LE-002', '12')] });
  for (const reader of [supplier, officer]) {
    const { timeline } = await reader.call(lmuRequestsApi.get, { id });
    expect(timeline.filter(({ action }) => /submitted/i.test(action))).toHaveLength(1);
  }
  expect(await supplier.fail(lmuRequestsApi.setStatus, { id, status: 'Approved' })).toEqual(refusal(422));
  expect(await officer.call(lmuRequestsApi.setStatus, { id, status: 'Approved' })).toMatchObject({
    status: 'Submitted',
    order_id: null,
  });
  const level = (await manager.call(awaitingApi.list, {})).items.find(
    (one) => one.document_type === 'LMU Request' && one.document_id === id,
  )!;
  await manager.call(awaitingApi.decide, { ids: [level.id], decision: 'Approved' });
  expect(await supplier.call(lmuRequestsApi.get, { id })).toMatchObject({
    status: 'Approved',
    order_status: 'Issued',
  });
  expect((await supplier.call(lmuRequestsApi.approvalLog, { lmu_approval_request_id: id })).total).toBe(0);
});

test('two approvals at once raise one order', async () => {
  const { id, equipment_id } = await addRequest(api);
  const approvals = [officer, api.as('admin')].map((client) =>
    client.send(lmuRequestsApi.setStatus, { id, status: 'Approved' }),
  );
  expect(await statusesOf(approvals)).toEqual([200, 422]);
  expect(
    await api.db.selectFrom('orders').select('id').where('equipment_id', '=', equipment_id).execute(),
  ).toHaveLength(1);
});

test('a rejected request shows why, and is corrected and submitted again', async () => {
  const { id } = await addRequest(api);
  const edit = { id, description: 'One panel', line_items: [line('LE-002')] };
  expect(await supplier.fail(lmuRequestsApi.update, edit)).toEqual(refusal(422, 'Withdraw it'));
  await officer.call(lmuRequestsApi.setStatus, { id, status: 'Rejected', remark: 'One panel will do' });
  expect(await supplier.call(lmuRequestsApi.get, { id })).toMatchObject({
    status: 'Rejected',
    status_remark: 'One panel will do',
  });
  expect(await supplier.call(lmuRequestsApi.update, { ...edit, status: 'Submitted' })).toMatchObject({
    status: 'Submitted',
    total_net_amount: '90.00',
  });
});

test('lines keep their ids when another is removed', async () => {
  const {
    id: lmu_approval_request_id,
    line_items: [fan, panels],
  } = await addRequest(api, { status: 'Draft' });
  const added = await supplier.call(lmuRequestLinesApi.create, {
    lmu_approval_request_id,
    ...line('LE-003'),
  });
  await supplier.call(lmuRequestLinesApi.delete, { lmu_approval_request_id, ids: [fan!.id] });
  await supplier.call(lmuRequestLinesApi.update, { id: added.id, ...line('LE-003', '2') });
  expect(await supplier.call(lmuRequestsApi.get, { id: lmu_approval_request_id })).toMatchObject({
    total_net_amount: '660.00',
    line_items: [
      { id: panels!.id, line_number: 1 },
      { id: added.id, line_number: 2, net_amount: '480.00' },
    ],
  });
});

test.each([
  ["another supplier's rate", () => line('LB-001'), 'has no price for this supplier'],
  ['more than the rate allows', () => line('LE-001', '3'), 'from 1 to 2'],
  [
    'a discount above the price',
    () => line('LE-001', '1', { discount: '321', discount_type: 'Amount' }),
    'more than the unit price',
  ],
])('%s is refused', async (_what, bad, words) => {
  const input = { equipment_id: (await addLift(api)).id, description: 'Fan', line_items: [bad()] };
  expect(await supplier.fail(lmuRequestsApi.create, input)).toEqual(refusal(422, words));
});

test('without an approval route nothing is submitted, and so nothing approves itself', async () => {
  const route = await api.db
    .selectFrom('approval_routes')
    .select('id')
    .where('document_type', '=', 'LMU Request')
    .executeTakeFirstOrThrow();
  const setActive = async (active: boolean) =>
    manager.call(approvalRoutesApi.update, { ...(await manager.call(approvalRoutesApi.get, route)), active });
  const { id } = await addRequest(api, { status: 'Draft' });
  await setActive(false);
  const answer = await supplier.fail(lmuRequestsApi.setStatus, { id, status: 'Submitted' });
  await setActive(true);
  expect(answer).toEqual(refusal(422, 'no approval route for LMU requests'));
  expect(await supplier.call(lmuRequestsApi.get, { id })).toMatchObject({ status: 'Draft' });
});

describe('its order', () => {
  test('is delivered and verified by nothing but DORJs', async () => {
    const { order_id: id } = await addApprovedRequest(api);
    const { lines } = await supplier.call(ordersApi.setStatus, { id, status: 'Completed' });
    expect(lines.map(({ qty_delivered }) => Number(qty_delivered))).toEqual([0, 0]);
    const line_items = [{ order_item_id: lines[0]!.id, delivered_quantity: '1' }];
    expect(await officer.fail(deliveriesApi.create, { order_id: id, line_items })).toEqual(
      refusal(422, 'Only endorsed DORJs'),
    );
    expect(await officer.fail(ordersApi.setStatus, { id, status: 'Verified' })).toEqual(
      refusal(422, 'delivered it in full'),
    );
  });

  test('worked example, Budget: a request for 500 becomes an order, both are cancelled, and 0 is committed', async () => {
    await openHarbourToLmu(api);
    const fm_code_id = await addBudgetedCode(api, '2000');
    const rate = await manager.call(ratesApi.create, rateInput(api, { unit_price: '500.00', fm_code_id }));
    const { id: equipment_id } = await addLift(api, api.ids.contract.harbour);
    const { id, order_id } = await addApprovedRequest(api, {
      equipment_id,
      line_items: [{ sor_item_id: rate.id, quantity: '1' }],
    });
    expect(await trackingOf(api, fm_code_id)).toMatchObject({ committed: '500.00' });

    const cancel = { id, status: 'Cancelled', remark: 'Not needed' } as const;
    expect(await supplier.fail(lmuRequestsApi.setStatus, cancel)).toEqual(
      refusal(422, "only the estate's staff"),
    );
    expect(await officer.call(lmuRequestsApi.setStatus, cancel)).toMatchObject({
      status: 'Cancelled',
      order_status: 'Cancelled',
    });
    expect(await officer.fail(ordersApi.cancel, { id: order_id, remark: 'Again' })).toEqual(
      refusal(422, 'already Cancelled'),
    );
    expect(await trackingOf(api, fm_code_id)).toMatchObject({ committed: '0.00', balance: '2000.00' });
  });

  test('takes its request and its waiting documents with it when it is cancelled, unless it is billed', async () => {
    const [unbilled, billed] = [await addApprovedRequest(api), await addApprovedRequest(api)];
    const waiting = await addDocument(api, unbilled.order_id, 'DORJ');
    await officer.call(ordersApi.cancel, { id: unbilled.order_id, remark: 'The lift is being replaced' });
    expect(await supplier.call(lmuRequestsApi.get, unbilled)).toMatchObject({
      status: 'Cancelled',
      status_remark: 'The lift is being replaced',
    });
    expect(await review(api, waiting)).toMatchObject({ status: 'Rejected', needs_resending: false });

    await review(api, await addDocument(api, billed.order_id, 'DORJ'), 'Accepted', 'Endorsed');
    await review(api, await addDocument(api, billed.order_id, 'Invoice'), 'Accepted');
    expect(
      await officer.fail(lmuRequestsApi.setStatus, { id: billed.id, status: 'Cancelled', remark: 'Late' }),
    ).toEqual(refusal(422, 'is billed on'));
  });
});

describe('the check', () => {
  test('shows the supplier beforehand what its approver then sees', async () => {
    const first = await addApprovedRequest(api);
    await review(
      api,
      await addDocument(api, first.order_id, 'DORJ', [{ quantity: '1' }]),
      'Accepted',
      'Endorsed',
    );
    const invoice = await review(
      api,
      await addDocument(api, first.order_id, 'Invoice', [{ quantity: '1' }]),
      'Accepted',
    );

    const again = {
      equipment_id: first.equipment_id,
      line_items: [line('LE-001'), line('LE-002'), line('LE-003', '1', { unit_price: '265' })],
    };
    const { findings } = await supplier.call(lmuRequestsApi.check, again);
    expect(findings).toMatchObject([
      { line_number: 1, kind: 'Already billed', message: expect.stringContaining(invoice.document_number) },
      { line_number: 1, kind: 'Warranty', message: expect.stringContaining('until 14-Apr-2027') },
      {
        line_number: 2,
        kind: 'Already requested',
        message: expect.stringContaining(first.approval_request_number),
      },
      { line_number: 3, kind: 'Price', message: "$265.00 a unit, where the contract's rate is $240.00" },
    ]);
    expect((await officer.call(lmuRequestsApi.get, await addRequest(api, again))).findings).toEqual(findings);
  });

  test("gives no detail of another supplier's warranty", async () => {
    const first = await addApprovedRequest(api);
    await review(api, await addDocument(api, first.order_id, 'DORJ'), 'Accepted', 'Endorsed');
    await api.db
      .updateTable('part_replacements')
      .set({ supplier_id: api.ids.company.ascent })
      .where('order_id', '=', first.order_id)
      .execute();
    const { findings } = await supplier.call(lmuRequestsApi.check, {
      equipment_id: first.equipment_id,
      line_items: [line('LE-001')],
    });
    expect(findings.find(({ kind }) => kind === 'Warranty')?.message).toMatch(
      /^[^\d]*still under an earlier warranty[^\d]*$/,
    );
    expect(JSON.stringify(findings)).not.toContain('Ascent');
  });
});

test("a technician's defect report becomes a request with its photo, and follows it", async () => {
  const { id: equipment_id } = await addLift(api);
  const defect = await api
    .as('technician')
    .call(defectReportsApi.create, { equipment_id, finding: 'The fan has seized', new_photos: [photo()] });
  const statusNow = async () => (await supplier.call(defectReportsApi.get, defect)).status;
  const fromIt = { equipment_id, defect_report_id: defect.id };

  const first = await addRequest(api, fromIt);
  expect([first.photos.length, await statusNow()]).toEqual([1, 'Requested']);
  expect(await supplier.fail(lmuRequestsApi.create, { ...fromIt, description: 'Twice' })).toEqual(
    refusal(422, 'is Requested'),
  );
  await supplier.call(lmuRequestsApi.setStatus, { id: first.id, status: 'Cancelled', remark: 'Wrong part' });
  expect(await statusNow()).toBe('Open');

  const second = await addApprovedRequest(api, fromIt);
  await review(api, await addDocument(api, second.order_id, 'DORJ'), 'Accepted', 'Endorsed');
  expect(await statusNow()).toBe('Fixed');
});

test('the address book hears of what each contact asked for, and of their own supplier only', async () => {
  const contract_id = api.ids.contract.lifts;
  const add = (email: string, more: object) =>
    officer.call(lmuContactsApi.create, { contract_id, name: 'Desk', email, ...more });
  await add('all@council.test', { hears_requests: true });
  await add('defects@council.test', { hears_defects: true });
  const ascent = await add('desk@ascent.test', { hears_requests: true, supplier_id: api.ids.company.ascent });
  const request = await addRequest(api);

  const [sent] = (await officer.call(lmuNotificationsApi.list, {})).items;
  expect(sent).toMatchObject({
    subject: `LMU request submitted: ${request.approval_request_number}`,
    body: expect.stringContaining('545.00'),
  });
  expect(sent!.recipients.match(/[\w.]+@[\w.]+/g)).toEqual(['lifts@harbourside.test', 'all@council.test']);
  expect(
    await api.db.selectFrom('mail_outbox').select('id').where('subject', '=', sent!.subject).execute(),
  ).toHaveLength(2);
  expect(await officer.fail(lmuNotificationsApi.resend, { id: sent!.id, contact_ids: [ascent.id] })).toEqual(
    refusal(422, "another supplier's"),
  );
});
