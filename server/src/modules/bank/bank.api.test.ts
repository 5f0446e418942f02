import { equals } from '@precinct/shared-api';
import {
  accountChangesApi,
  notificationsApi,
  paymentFilesApi,
  qrApi,
  transactionsApi,
} from '@precinct/shared-api/bank';
import { vendorLinkingsApi } from '@precinct/shared-api/contracts';
import { vouchersApi } from '@precinct/shared-api/finance';
import jsQR from 'jsqr';
import sharp from 'sharp';
import {
  addApprovedVoucher,
  addPaymentFile,
  addVerifiedInvoice,
  bankOf,
  COUNCIL_ACCOUNT,
  entriesOf,
  fingerprintOf,
  payByCheque,
  refusal,
  resultFileFor,
  statementFile,
  statusesOf,
  TODAY,
  unique,
  usePrecinct,
} from '../../testing';

const api = usePrecinct();
const [finance, approver] = [api.as('finance'), api.as('approver')];
const voucherNow = ({ id }: { id: number }) => finance.call(vouchersApi.get, { id });
const inCouncil = () => ({ company_id: api.ids.company.council });
const importLines = (...entries: { amount: string; text: string }[]) =>
  finance.call(transactionsApi.import, {
    ...inCouncil(),
    file: statementFile(
      COUNCIL_ACCOUNT,
      unique('S'),
      TODAY,
      '1000.00',
      entries.map((entry) => ({ ...entry, date: TODAY })),
    ),
  });
const newestLine = async () =>
  (await finance.call(transactionsApi.list, { sortColumn: 'id', sortDirection: 'desc', limit: 1 })).items[0]!;
const addCode = (amount?: string) =>
  finance.call(qrApi.create, { contract_id: api.ids.contract.harbour, description: 'Hall', amount });

describe('a payment file', () => {
  test("is answered by the bank's result, which pays or frees each voucher, once", async () => {
    const [paid, refused, waiting] = [
      await addApprovedVoucher(api),
      await addApprovedVoucher(api),
      await addApprovedVoucher(api),
    ];
    const { content, total } = await addPaymentFile(api, [paid, refused, waiting]);
    expect([total, content]).toEqual(['327.00', expect.stringContaining('Brightline M and E Services')]);
    const file = resultFileFor(content, {
      [refused.pv_number]: { fate: 'Rejected', code: '1160' },
      [waiting.pv_number]: { fate: 'Pending' },
    });
    expect(await finance.call(paymentFilesApi.importResult, { file })).toMatchObject({
      paid: 1,
      refused: 1,
      pending: 1,
      file: {
        status: 'Generated',
        accepted_total: '109.00',
        payments: [{}, { reason: '1160 Account closed' }, {}],
      },
    });
    expect([await voucherNow(paid), await voucherNow(refused)]).toMatchObject([
      { status: 'Paid', paid_date: TODAY },
      { status: 'Approved', payment_file_id: null },
    ]);

    const later = resultFileFor(content, {
      [paid.pv_number]: { fate: 'Rejected' },
      [refused.pv_number]: { fate: 'Rejected' },
    });
    expect(await finance.call(paymentFilesApi.importResult, { file: later })).toMatchObject({
      paid: 1,
      refused: 1,
      unchanged: 1,
      file: { status: 'Processed' },
    });
    expect(await voucherNow(paid)).toMatchObject({ status: 'Approved', journals: [{}, {}] });
    expect(await finance.call(paymentFilesApi.importResult, { file })).toMatchObject({ unchanged: 3 });
  });

  test('holds its vouchers against another file, a cheque and cancelling, until it is voided', async () => {
    const voucher = await addApprovedVoucher(api);
    const sent = { ids: [voucher.id], mode: 'GIRO', value_date: TODAY };
    const statuses = await statusesOf(
      Array.from({ length: 20 }, () => finance.send(paymentFilesApi.create, sent)),
    );
    expect(statuses.filter((status) => status === 200 || status >= 500)).toEqual([200]);
    expect(
      await finance.fail(vouchersApi.pay, {
        id: voucher.id,
        payment_mode: 'Cheque',
        paid_date: TODAY,
        payment_reference: '1',
      }),
    ).toEqual(refusal(422, 'is in the bank file'));
    expect(
      await finance.fail(vouchersApi.move, { ids: [voucher.id], status: 'Cancelled', remark: 'No' }),
    ).toEqual(refusal(422, 'is in the bank file'));

    const id = (await voucherNow(voucher)).payment_file_id!;
    const content = String(await finance.download(paymentFilesApi.download, { id }));
    await finance.call(paymentFilesApi.void, { id, remark: 'Wrong date' });
    expect(await finance.fail(paymentFilesApi.download, { id })).toEqual(refusal(422, 'Voided'));
    await addPaymentFile(api, [voucher]);
    expect(await finance.fail(paymentFilesApi.importResult, { file: resultFileFor(content) })).toEqual(
      refusal(422, 'not paid twice'),
    );
  });

  test('is not believed to be paid when the bank answers with another amount', async () => {
    const { content } = await addPaymentFile(api, [await addApprovedVoucher(api)]);
    const file = resultFileFor(content.replace('SGD000000000000010900', 'SGD000000000000010901'));
    expect(await finance.fail(paymentFilesApi.importResult, { file })).toEqual(
      refusal(422, 'another amount or account'),
    );
  });

  test("keeps to FAST's limit, and to a value date within 30 days", async () => {
    const ids = [
      (await addApprovedVoucher(api, { ap_invoice_ids: [(await addVerifiedInvoice(api, '183486.25')).id] }))
        .id,
    ];
    expect(await finance.fail(paymentFilesApi.create, { ids, mode: 'FAST', value_date: TODAY })).toEqual(
      refusal(422, "above FAST's limit"),
    );
    expect(
      await finance.fail(paymentFilesApi.create, { ids, mode: 'GIRO', value_date: '2026-05-16' }),
    ).toEqual(refusal(422, '30 days', 'value_date'));
  });

  test('by GIRO is dated on a working day, unless its maker insists', async () => {
    const [first, second] = [await addApprovedVoucher(api), await addApprovedVoucher(api)];
    api.clock.set('2026-05-01T09:00:00+08:00');
    const sent = { ids: [first.id], mode: 'GIRO', value_date: '2026-05-02' };
    expect(await finance.fail(paymentFilesApi.create, sent)).toEqual(refusal(422, 'not a working day'));
    const files = [
      await finance.call(paymentFilesApi.create, { ...sent, confirmed: true }),
      await finance.call(paymentFilesApi.create, { ids: [second.id], mode: 'GIRO' }),
    ];
    expect(files.map(({ file }) => file.value_date)).toEqual(['2026-05-02', '2026-05-04']);
  });
});

test("a supplier's new bank account holds its transfers until a second person approves it", async () => {
  const admin = api.as('admin');
  const voucher = await addApprovedVoucher(api);
  const { items } = await admin.call(vendorLinkingsApi.list, {
    contract_id: api.ids.contract.harbour,
    filter: { supplier_id: equals(api.ids.company.brightline) },
  });
  const before = await admin.call(vendorLinkingsApi.get, items[0]!);
  const link = await admin.call(vendorLinkingsApi.update, {
    ...before,
    bank_account_number: '555-000-111',
  });
  expect(link).toMatchObject({
    bank_account_number: before.bank_account_number,
    pending_bank_account: expect.stringContaining('555000111'),
  });
  expect(
    await finance.fail(paymentFilesApi.create, { ids: [voucher.id], mode: 'GIRO', value_date: TODAY }),
  ).toEqual(refusal(422, 'waits for a second person'));

  const decision = {
    id: (await admin.call(accountChangesApi.list, {})).items[0]!.id,
    decision: 'Approved',
  } as const;
  expect(await admin.fail(accountChangesApi.decide, decision)).toEqual(refusal(422, 'A second person'));
  await approver.call(accountChangesApi.decide, decision);
  expect((await addPaymentFile(api, [voucher])).payments).toMatchObject([
    { bank_account_number: '555000111' },
  ]);
});

describe('PayNow', () => {
  const notice = (reference: string, notificationId = unique('N')) => ({
    event: 'credit-notification',
    data: {
      notificationId,
      accountNumber: COUNCIL_ACCOUNT,
      amount: 45.5,
      businessDate: '14-04-2026',
      transactionText: `PAYNOW ${reference} OTHR`,
    },
  });

  test("a code's image decodes to its payload", async () => {
    const { image, payload, reference } = await addCode('45.50');
    const { data, info } = await sharp(Buffer.from(image.split(',')[1]!, 'base64'))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(payload);
    expect(payload).toMatch(new RegExp(`540545\\.50.*${reference}6304`));
  });

  test('a payment is posted once, however often the bank notifies it and although the statement shows it too', async () => {
    const [bank, code] = [await bankOf(api), await addCode('45.50')];
    const sent = notice(code.reference);
    expect(await statusesOf([1, 2, 3].map(() => bank.send(notificationsApi.receive, sent)))).toEqual([
      200, 200, 200,
    ]);
    expect(await importLines({ amount: '45.50', text: code.reference })).toMatchObject({ matched: 1 });
    const paid = await finance.call(qrApi.get, code);
    expect(paid).toMatchObject({
      status: 'Paid',
      receipts: [{ received_date: '2026-04-14' }],
      journals: [{}],
    });
    expect(await entriesOf(api, paid.journals[0])).toEqual(['1100 45.50', '4200 -45.50']);
  });

  test('a notification with no signature, a wrong one or that of a replaced secret is refused', async () => {
    const old = await bankOf(api);
    const bank = await bankOf(api);
    const sent = notice((await addCode()).reference);
    const before = await fingerprintOf(api.db);
    expect(await api.visitor().fail(notificationsApi.receive, sent)).toEqual(refusal(401));
    expect(await old.fail(notificationsApi.receive, sent)).toEqual(refusal(401));
    expect(
      await bank.fail(notificationsApi.receive, sent, {
        payload: { ...sent, data: { ...sent.data, amount: 4550 } },
      }),
    ).toEqual(refusal(401));
    expect(await fingerprintOf(api.db)).toEqual(before);
  });
});

describe('a statement', () => {
  test('pays and returns a voucher by its number and amount, and never by the amount alone', async () => {
    const voucher = await addApprovedVoucher(api, { payment_mode: 'Manual' });
    const text = voucher.pv_number.replaceAll('-', '');
    expect(
      await importLines({ amount: '-109.00', text: 'Transfer' }, { amount: '-108.00', text: `Part ${text}` }),
    ).toMatchObject({ matched: 0, unmatched: 2 });
    expect(await importLines({ amount: '-109.00', text })).toMatchObject({ matched: 1 });
    expect(await voucherNow(voucher)).toMatchObject({ status: 'Paid' });
    expect(await importLines({ amount: '-109.00', text: `Again ${text}` })).toMatchObject({ unmatched: 1 });
    await importLines({ amount: '109.00', text: `Returned ${text}` });
    expect(await voucherNow(voucher)).toMatchObject({ status: 'Approved', journals: [{}, {}] });
  });

  test('shows a return that was recorded already without undoing the next payment', async () => {
    const voucher = await payByCheque(api, await addApprovedVoucher(api));
    await finance.call(vouchersApi.returnPayment, { id: voucher.id, returned_date: TODAY, remark: 'Stale' });
    await payByCheque(api, voucher);
    expect(await importLines({ amount: '109.00', text: voucher.pv_number })).toMatchObject({ matched: 1 });
    expect(await voucherNow(voucher)).toMatchObject({ status: 'Paid' });
  });

  test('has a line matched to a code by hand, whose receipt is reversed when it is unmatched', async () => {
    const code = await addCode();
    await importLines({ amount: '12.00', text: unique('No reference') });
    const { id } = await newestLine();
    expect(await finance.call(transactionsApi.match, { id, qr_id: code.id })).toMatchObject({
      status: 'Matched',
      matched_to: code.reference,
    });
    expect(await finance.call(transactionsApi.match, { id, note: 'Interest' })).toMatchObject({
      status: 'Explained',
    });
    expect(await finance.call(qrApi.get, code)).toMatchObject({ received: '0.00', journals: [{}, {}] });
  });

  test('is taken once, and so is a line that two statements share', async () => {
    const entries = [{ date: TODAY, amount: '-3.00', text: 'Fee' }];
    const send = (id: string) =>
      finance.call(transactionsApi.import, {
        ...inCouncil(),
        file: statementFile(COUNCIL_ACCOUNT, id, TODAY, '0.00', entries),
      });
    expect([await send('A'), await send('A'), await send('B')]).toMatchObject([
      { statements: 1, unmatched: 1 },
      { repeated: 1, unmatched: 0 },
      { statements: 1, unmatched: 0 },
    ]);
  });

  test.each([
    ['of another account', (xml: string) => xml.replace(COUNCIL_ACCOUNT, '1234567890'), 'is not that of'],
    ['in euros', (xml: string) => xml.replaceAll('SGD', 'EUR'), 'Only SGD'],
    ['short of an entry', (xml: string) => xml.replace(/<Ntry>.*<\/Ntry>/s, ''), 'but it closes at'],
    ['cut short', (xml: string) => xml.slice(0, -30), 'not well-formed'],
    [
      'full of entities',
      (xml: string) => xml.replace('<Document', '<!DOCTYPE d [<!ENTITY a "aa">]><Document'),
      'entities',
    ],
    ['something else', () => '<Invoice/>', 'not a camt.053'],
  ])('that is %s is refused', async (_, spoil, words) => {
    const xml = await statementFile(COUNCIL_ACCOUNT, 'X', TODAY, '0.00', [
      { date: TODAY, amount: '1.00', text: 'One' },
    ]).text();
    expect(
      await finance.fail(transactionsApi.import, { ...inCouncil(), file: new File([spoil(xml)], 'x.xml') }),
    ).toEqual(refusal(422, words));
  });
});
