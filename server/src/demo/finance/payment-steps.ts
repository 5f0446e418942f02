import { addDays, addMonths, anyOf, type Filter, negateMoney, wallClock } from '@precinct/shared-api';
import { type PaymentFile, paymentFilesApi, qrApi, transactionsApi } from '@precinct/shared-api/bank';
import { vendorLinkingsApi } from '@precinct/shared-api/contracts';
import { invoicesApi, type InvoiceStatus, sourcesApi, vouchersApi } from '@precinct/shared-api/finance';
import { booksApi, navisionApi } from '@precinct/shared-api/ledger';
import { type Context, type SystemContext, todayAt } from '../../platform';
import { decideAll } from '../add-approvals';
import { call, download } from '../call';
import { companies, type PersonKey } from '../people';
import { type Demo, DEMO_ZONE } from '../set-up-estates';
import { daysAgo, type Step } from '../steps';
import { resultFileFor, type StatementEntry, statementFile } from './bank-files';
import { COUNCIL_ACCOUNT, importOpenings, OPENING_BANK_BALANCE } from './open-books';

const filterOf = (status: string): { filter: Filter } => ({ filter: { status: anyOf([status]) } });

/** Moves every invoice that has this status. */
async function moveInvoices(ctx: Context, from: InvoiceStatus, status: InvoiceStatus): Promise<void> {
  if ((await call(ctx, invoicesApi.list, filterOf(from))).total > 0)
    await call(ctx, invoicesApi.move, { ...filterOf(from), status });
}

async function runPayments(ctx: Context, contract_id: number, daysAhead: number): Promise<void> {
  const due = { contract_id, due_by: addDays(await todayAt(ctx, contract_id), daysAhead) };
  if ((await call(ctx, sourcesApi.list, due)).total > 0)
    await call(ctx, vouchersApi.run, { ...due, filter: {}, submits: true });
}

async function makeFile(ctx: Context, company_id: number): Promise<PaymentFile> {
  const value_date = addDays(wallClock(ctx.now, DEMO_ZONE).date, 1);
  return (
    await call(ctx, paymentFilesApi.create, {
      filter: {},
      company_id,
      mode: 'GIRO',
      value_date,
      confirmed: true,
    })
  ).file;
}

/** With `refusedPayee`, the bank rejects the payment to that payee. */
async function readResult(ctx: Context, { id, payments }: PaymentFile, refusedPayee?: string): Promise<void> {
  const refused = payments.filter(({ payee_name }) => payee_name === refusedPayee);
  const answers = Object.fromEntries(
    refused.map(({ pv_number }) => [pv_number, { fate: 'Rejected', code: '1160' } as const]),
  );
  const { body } = await download(ctx, paymentFilesApi.download, { id });
  await call(ctx, paymentFilesApi.importResult, {
    file: resultFileFor((body as Buffer).toString(), answers),
  });
}

/** The bank had closed the account, so a new one waits for a second person. */
async function enterNewAccount(ctx: Context, demo: Demo): Promise<void> {
  const { items } = await call(ctx, vendorLinkingsApi.list, { contract_id: demo.contract.harbour });
  const link = items.find(({ supplier_id }) => supplier_id === demo.company.greenleaf);
  if (link) await call(ctx, vendorLinkingsApi.update, { ...link, bank_account_number: '0009988770' });
}

async function exportAndClose(ctx: Context, demo: Demo): Promise<void> {
  const { exports } = await call(ctx, navisionApi.create, { contract_id: demo.contract.harbour });
  await call(ctx, navisionApi.markPosted, { ids: exports.map(({ file_id }) => file_id) });
  await call(ctx, booksApi.close, {
    company_id: demo.company.council,
    month: addMonths(wallClock(ctx.now, DEMO_ZONE).date, -1),
  });
}

/** The books from their opening to today: invoices verified twice a week, three payment runs, a statement and an export. */
export function paymentSteps(system: SystemContext, demo: Demo): Step[] {
  const { harbour, lifts } = demo.contract;
  const company_id = demo.company.council;
  const on = (days: number, by: PersonKey, act: Step['act']): Step => ({
    at: daysAgo(system, days),
    by,
    act,
  });
  const approve = (days: number): Step => on(days, 'approver', (ctx) => decideAll(ctx, 'Payment Voucher'));
  let first: PaymentFile;
  let second: PaymentFile;

  async function importStatement(ctx: Context): Promise<void> {
    const date = addDays(wallClock(ctx.now, DEMO_ZONE).date, -1);
    const debit = ({ value_date, bulk_reference }: PaymentFile, amount: string): StatementEntry => ({
      date: value_date,
      amount: negateMoney(amount),
      text: `GIRO bulk ${bulk_reference}`,
    });
    const { accepted_total } = await call(ctx, paymentFilesApi.get, { id: second.id });
    const { items: codes } = await call(ctx, qrApi.list, filterOf('Paid'));
    const file = statementFile(
      COUNCIL_ACCOUNT,
      `STMT-${date.replaceAll('-', '')}`,
      date,
      OPENING_BANK_BALANCE,
      [
        debit(first, first.total),
        debit(second, accepted_total),
        ...codes.map(({ reference, received }) => ({
          date: addDays(date, -3),
          amount: received,
          text: `PayNow ${reference}`,
          party: 'Tan Siew Hong',
        })),
        { date, amount: '-35.00', text: 'Service charge' },
      ],
    );
    await call(ctx, transactionsApi.import, { company_id, file });
  }

  return [
    on(46, 'finance', (ctx) => importOpenings(ctx, harbour)),
    on(42, 'finance', (ctx) => runPayments(ctx, harbour, 3)),
    approve(41.9),
    on(41.8, 'finance', async (ctx) => (first = await makeFile(ctx, company_id))),
    on(40, 'finance', (ctx) => readResult(ctx, first)),
    on(33, 'finance', (ctx) => exportAndClose(ctx, demo)),
    ...[12, 9, 6, 3].map((days) =>
      on(days, 'finance', (ctx) =>
        moveInvoices(ctx, 'Draft', 'Pending Verification').then(() =>
          moveInvoices(ctx, 'Pending Verification', 'Verified'),
        ),
      ),
    ),
    on(1.5, 'finance', (ctx) => moveInvoices(ctx, 'Draft', 'Pending Verification')),
    on(8, 'finance', (ctx) => runPayments(ctx, harbour, 28)),
    approve(7.9),
    on(7.8, 'finance', async (ctx) => (second = await makeFile(ctx, company_id))),
    on(6, 'finance', (ctx) => readResult(ctx, second, companies.greenleaf.name)),
    on(5, 'manager', (ctx) => enterNewAccount(ctx, demo)),
    on(4, 'finance', (ctx) => call(ctx, navisionApi.create, { contract_id: harbour })),
    on(2.5, 'finance', (ctx) => runPayments(ctx, lifts, 24)),
    approve(2.4),
    on(1, 'finance', (ctx) => runPayments(ctx, harbour, 24)),
    on(0.9, 'finance', importStatement),
  ];
}
