import { anyOf, equals, negateMoney } from '@precinct/shared-api';
import { invoicesApi, vouchersApi } from '@precinct/shared-api/finance';
import {
  agedPayablesApi,
  booksApi,
  chartApi,
  exportSchedulesApi,
  ledgerApi,
  manualJournalsApi,
  mappingReportApi,
  navisionApi,
  postingRulesApi,
  statementApi,
  trialBalanceApi,
  unbilledApi,
} from '@precinct/shared-api/ledger';
import { parse } from 'csv-parse/sync';
import {
  accountId,
  addApprovedVoucher,
  addVerifiedInvoice,
  addVerifiedOrder,
  csvFile,
  entriesOf,
  freeLine,
  invoiceInput,
  payByCheque,
  refusal,
  TODAY,
  usePrecinct,
  verify,
} from '../../testing';
import { scheduledExports } from './navision/export-schedule';

const api = usePrecinct();
const finance = api.as('finance');
const books = () => ({ company_id: api.ids.company.council });
const harbour = () => ({ contract_id: api.ids.contract.harbour });

async function journalInput(changes: object = {}, credit = '5.00') {
  const lines = [
    { account_id: await accountId(api, '6500'), debit: '5.00' },
    { account_id: await accountId(api, '1100'), credit },
  ];
  return {
    ...harbour(),
    document_date: TODAY,
    description: 'Accrual',
    posting_status: 'Pending' as const,
    lines,
    ...changes,
  };
}

async function exportAll() {
  const { file_id: id } = (await finance.call(navisionApi.create, harbour())).exports[0]!;
  const read = async (fileId: number): Promise<Record<string, string>[]> =>
    parse(await finance.download(navisionApi.download, { id: fileId }), { columns: true, bom: true });
  return { id, headers: await read(id), lines: await read(id + 1) };
}

describe('the database', () => {
  test('refuses an unbalanced journal, and any change to a Posted one', async () => {
    const { id } = await finance.call(manualJournalsApi.create, await journalInput());
    const raise = api.db.updateTable('journal_lines').set({ amount: '6.00' }).where('line_number', '=', 1);
    await expect(raise.where('journal_id', '=', id).execute()).rejects.toThrow('does not balance');
    const posted = api.db.selectFrom('journals').select('id').where('posting_status', '=', 'Posted').limit(1);
    await expect(raise.where('journal_id', '=', posted).execute()).rejects.toThrow('never changes');
  });
});

describe('a manual journal', () => {
  test('must balance unless it is a Draft, and keeps off payables and blocked accounts', async () => {
    expect(await finance.fail(manualJournalsApi.create, await journalInput({}, '4.99'))).toEqual(
      refusal(422, 'differ by $0.01'),
    );
    expect(
      await finance.call(manualJournalsApi.create, await journalInput({ posting_status: 'Draft' }, '4.99')),
    ).toMatchObject({ difference: '0.01' });
    const blocked = await finance.call(chartApi.create, {
      ...books(),
      gl_code: '6900',
      name: 'Old',
      blocked: true,
    });
    const onto = (account_id: number) =>
      journalInput({
        lines: [
          { account_id, debit: '1' },
          { account_id, credit: '1' },
        ],
      });
    expect(await finance.fail(manualJournalsApi.create, await onto(blocked.id))).toEqual(
      refusal(422, 'is blocked'),
    );
    expect(await finance.fail(manualJournalsApi.create, await onto(await accountId(api, '2100')))).toEqual(
      refusal(422, 'holds payables'),
    );
  });

  test('once Posted is not deleted, but reversed, once', async () => {
    const { id } = await finance.call(manualJournalsApi.create, await journalInput());
    await finance.call(navisionApi.markPosted, { ids: [(await exportAll()).id] });
    expect(await finance.fail(manualJournalsApi.delete, { ids: [id] })).toEqual(refusal(422, 'Posted'));
    const reversal = { id, posting_date: TODAY, remark: 'Billed' };
    expect(await entriesOf(api, await finance.call(manualJournalsApi.reverse, reversal))).toEqual([
      '6500 -5.00',
      '1100 5.00',
    ]);
    expect(await finance.fail(manualJournalsApi.reverse, reversal)).toEqual(refusal(422));
  });
});

test("a contract's posting rule decides the entries, and cannot move payables", async () => {
  const rule = {
    ...harbour(),
    posting_type: 'Invoice',
    txn_code: 'PURCHASES',
    txn_description: 'Bill {reference}',
    debit: 'Sundry cost',
    credit: 'Creditor',
    tax_on: 'Cost',
  } as const;
  expect(await finance.fail(postingRulesApi.create, { ...rule, credit: 'Bank' })).toEqual(
    refusal(422, 'must be payables', 'credit'),
  );
  const { id } = await finance.call(postingRulesApi.create, rule);
  const { journals, supplier_invoice_ref_no } = await addVerifiedInvoice(api).finally(() =>
    finance.call(postingRulesApi.delete, { ids: [id] }),
  );
  expect([journals[0]!.description, await entriesOf(api, journals[0])]).toEqual([
    `Bill ${supplier_invoice_ref_no}`,
    ['6200 109.00', '2100 -109.00'],
  ]);
});

test('a late document posts in the first open month, and keeps its own date', async () => {
  expect(await finance.fail(booksApi.close, { ...books(), month: TODAY })).toEqual(
    refusal(422, 'has not ended'),
  );
  await finance.call(booksApi.close, { ...books(), month: '2026-03-01' });
  const late = await finance.call(invoicesApi.create, {
    ...invoiceInput(await addVerifiedOrder(api)),
    invoice_date: '2026-03-20',
  });
  expect(await finance.call(ledgerApi.journal, (await verify(api, late)).journals[0]!)).toMatchObject({
    document_date: '2026-03-20',
    posting_date: '2026-04-01',
  });
  expect(
    await finance.call(booksApi.reopen, { ...books(), month: '2026-03-01', remark: 'Audit' }),
  ).toMatchObject({ closed_through: '2026-02-28' });

  const voucher = await addApprovedVoucher(api, { ap_invoice_ids: [late.id], pv_date: '2026-03-25' });
  await payByCheque(api, voucher, '2026-03-25');
  expect(await finance.call(vouchersApi.get, voucher)).toMatchObject({
    paid_date: '2026-03-25',
    journals: [{ posting_date: '2026-04-01' }],
  });
});

describe('the reports', () => {
  test.each(['2026-03-05', '2026-04-08', TODAY])(
    'agree on payables at %s, and the trial balance balances',
    async (date) => {
      const period = { ...books(), from: '2026-03-03', to: date };
      const totals = await finance.call(trialBalanceApi.totals, period);
      expect(totals).toMatchObject({ opening: '0.00', closing: '0.00', debit: totals.credit });
      const payables = (await finance.call(trialBalanceApi.list, period)).items.find(
        ({ gl_code }) => gl_code === '2100',
      )!;
      expect((await finance.call(agedPayablesApi.totals, { ...books(), as_at: date })).balance).toBe(
        negateMoney(payables.closing),
      );
      const keystone = api.ids.company.keystone;
      const owed = await finance.call(agedPayablesApi.totals, {
        ...books(),
        as_at: date,
        filter: { pay_to_id: equals(keystone), pay_to_type: anyOf(['Supplier']) },
      });
      expect(
        (await finance.call(statementApi.list, { ...period, pay_to_id: keystone })).items.at(-1)!
          .running_balance,
      ).toBe(owed.balance);
    },
  );

  test('month end shows payables equal to the open documents, and counts as its lists do', async () => {
    const { checks, payables_balance, open_documents } = await finance.call(booksApi.monthEnd, {
      ...books(),
      month: TODAY,
    });
    const { filter, value } = checks.find(({ address }) => address === '/v2/ap-invoice')!;
    expect([open_documents, Number(value) > 0]).toEqual([payables_balance, true]);
    expect((await finance.call(invoicesApi.list, { filter })).total).toBe(Number(value));
  });

  test('work delivered but not billed is shown as it stood on any day', async () => {
    const order = await addVerifiedOrder(api, { lines: [freeLine('100', '2')] });
    api.clock.set('2026-04-20T04:00:00Z');
    const invoice = await finance.call(invoicesApi.create, {
      ...invoiceInput(order, '1'),
      invoice_date: '2026-04-18',
    });
    const on = async (as_at: string) =>
      (await finance.call(unbilledApi.list, { ...books(), as_at, filter: { order_id: equals(order.id) } }))
        .items;
    expect([await on('2026-04-14'), await on('2026-04-17'), await on('2026-04-18')]).toMatchObject([
      [],
      [{ accrual: '200.00' }],
      [{ unbilled_amount: '100.00', unverified_amount: '100.00' }],
    ]);
    await verify(api, invoice);
    expect([await on('2026-04-17'), await on('2026-04-18')]).toMatchObject([
      [{ accrual: '200.00' }],
      [{ accrual: '100.00' }],
    ]);
  });

  test('the mapping report puts its gaps first', async () => {
    const { items } = await finance.call(mappingReportApi.list, harbour());
    expect(JSON.stringify(items[0])).not.toContain('RM-ELEC');
    expect(items.findIndex((row) => JSON.stringify(row).includes('RM-LAND'))).toBeLessThan(
      items.findIndex((row) => JSON.stringify(row).includes('RM-ELEC')),
    );
  });
});

describe('the accounting export', () => {
  test("keeps within Navision's limits, names the vendor, and writes no formula", async () => {
    const order = await addVerifiedOrder(api, {
      lines: [{ ...freeLine('100'), description: 'Long "work",\n'.repeat(20) }],
    });
    const { journals } = await verify(
      api,
      await finance.call(invoicesApi.create, { ...invoiceInput(order), supplier_invoice_ref_no: '=1+1' }),
    );
    const { headers, lines } = await exportAll();
    const isOwn = (row: Record<string, string>) => row['Document No.'] === journals[0]!.journal_number;
    expect(headers.find(isOwn)).toMatchObject({
      'Document Type': 'Invoice',
      'Posting Date': '15/04/2026',
      'External Document No.': '1+1',
      'Total Debit': '109.00',
      'No. of Lines': '3',
    });
    expect(
      lines.filter(isOwn).map((line) => [line['Account Type'], line['Account No.'], line.Amount].join(' ')),
    ).toEqual(['G/L Account 6100 100.00', 'G/L Account 1200 9.00', 'Vendor V1004 -109.00']);
    expect(Math.max(...[...headers, ...lines].map((row) => row.Description!.length))).toBe(50);
  });

  test('has each journal once, until deleting it frees them, and is fixed once Posted', async () => {
    await finance.call(manualJournalsApi.create, await journalInput());
    const first = await exportAll();
    expect(await finance.fail(navisionApi.create, harbour())).toEqual(refusal(422));
    await finance.call(navisionApi.delete, { ids: [first.id] });
    const second = await exportAll();
    expect(second.headers).toEqual(first.headers);
    await finance.call(navisionApi.update, { id: second.id, status: 'Posted' });
    expect(await finance.fail(navisionApi.delete, { ids: [second.id + 1] })).toEqual(refusal(422, 'Posted'));
  });

  test("is made by the schedule at the contract's own hour, once", async () => {
    await finance.call(manualJournalsApi.create, await journalInput());
    const { id, next_run_at } = await api
      .as('admin')
      .call(exportSchedulesApi.save, { ...harbour(), frequency: 'Weekly', run_day: 5, run_hour: 22 });
    expect(new Date(next_run_at!)).toEqual(new Date('2026-04-17T14:00:00Z'));
    const { total } = await finance.call(navisionApi.list, {});
    api.clock.set('2026-04-17T14:05:00Z');
    await Promise.all([1, 2].map(() => scheduledExports.run(api.precinct.newContext(), {})));
    expect((await finance.call(navisionApi.list, {})).total).toBe(total + 2);
    expect(
      (await api.as('admin').call(exportSchedulesApi.list, { filter: { id: equals(id) } })).items,
    ).toMatchObject([{ last_result: expect.stringContaining('1 journal') }]);
  });
});

test('opening balances must balance, are replaced by a second file, and are never exported', async () => {
  const params = { contract_id: api.ids.contract.northgate, posting_date: '2026-01-01' };
  const file = (bank: string, surplus: string) => ({
    ...params,
    file_import: csvFile(`No.,Debit,Credit\n1100,${bank},\n3500,,${surplus}`),
  });
  expect(await finance.fail(ledgerApi.importOpening.run, file('100.00', '99.00'))).toEqual(
    refusal(422, 'differ by $1.00'),
  );
  await finance.call(ledgerApi.importOpening.run, file('100.00', '100.00'));
  await finance.call(ledgerApi.importOpening.run, file('250.00', '250.00'));
  const { items } = await finance.call(trialBalanceApi.list, {
    company_id: api.ids.company.park,
    from: '2026-01-01',
    to: '2026-01-01',
  });
  expect(items.map(({ gl_code, closing }) => [gl_code, closing])).toEqual([
    ['1100', '250.00'],
    ['3500', '-250.00'],
  ]);
  expect(
    await finance.fail(navisionApi.create, { contract_id: params.contract_id, through: '2026-01-31' }),
  ).toEqual(refusal(422));
});

describe('a file of opening balances', () => {
  const preview = (text: string) =>
    finance.call(ledgerApi.importOpening.run, {
      ...harbour(),
      posting_date: TODAY,
      dry_run: true,
      file_import: csvFile(text),
    });

  test('has its unreadable cell named, rather than the difference that follows from it', async () => {
    const { problems } = await preview('No.,Debit,Credit\n1100,about 100,\n3500,,100');
    expect(problems).toEqual([
      { line: 2, column: 'Debit', message: expect.stringContaining('not a number') },
    ]);
  });

  test('is not taken for zeros when its amounts are under an unknown header', async () => {
    const { problems } = await preview('No.,Dec 2025\n1100,100\n3500,-100');
    expect(problems.map(({ message }) => message)).toEqual(
      Array(2).fill(expect.stringContaining('No amount')),
    );
  });

  test('has its rows of totals left out', async () => {
    await finance.call(chartApi.import.run, {
      ...books(),
      file_import: csvFile(
        'No.,Name,Account type,Statement,Totalling\n1999,Total assets,Total,Balance Sheet,1000..1999',
      ),
    });
    expect(await preview('No.,Debit,Credit\n1100,100,\n1999,100,\n3500,,100\nTotal,100,100')).toMatchObject({
      unchanged: 2,
      problems: [],
      notices: expect.arrayContaining([expect.stringContaining('2 rows of totals')]),
    });
  });
});
