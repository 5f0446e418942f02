import { addDays } from '@precinct/shared-api';
import { approvalRoutesApi } from '@precinct/shared-api/approvals';
import { accountChangesApi } from '@precinct/shared-api/bank';
import { fmCodesApi } from '@precinct/shared-api/contracts';
import { invoicesApi, payeesApi } from '@precinct/shared-api/finance';
import {
  booksApi,
  chartApi,
  contractAccountsApi,
  exportSchedulesApi,
  ledgerApi,
  navisionFileNamesApi,
  navisionSettingsApi,
} from '@precinct/shared-api/ledger';
import { type Context, holds, type Stored, type SystemContext, todayAt } from '../../platform';
import { call, importLines } from '../call';
import { estates } from '../estates';
import { companies } from '../people';
import type { Demo } from '../set-up-estates';

export const COUNCIL_ACCOUNT = '9990012345';
export const OPENING_BANK_BALANCE = '412800.00';

const KEPT = ['harbour', 'lifts', 'northgate'] as const;
const OTHER_CODES = { UTIL: 'Utilities', ADMIN: 'Licences and sundries', HALL: 'Hire of the community hall' };

const CHART = [
  'No.,Name,Account type,Statement,Totalling,Indent',
  '1000,Assets,Heading,Balance Sheet,,0',
  '2000,Liabilities,Heading,Balance Sheet,,0',
  '3000,Funds,Heading,Balance Sheet,,0',
  '3500,Accumulated surplus,Posting,Balance Sheet,,1',
  '4000,Income,Heading,Income Statement,,0',
  '4500,Hall bookings,Posting,Income Statement,,1',
  '6000,Expenses,Heading,Income Statement,,0',
  ...['Electrical', 'Plumbing', 'Building', 'Landscape', 'Lift'].map(
    (trade, at) => `61${at + 1}0,${trade} repairs,Posting,Income Statement,,1`,
  ),
  '6500,Utilities,Posting,Income Statement,,1',
  '6999,Total expenses,Total,Income Statement,6000..6998,0',
];

/** Landscape is left to the posting rule, so that the mapping report has a gap to show. */
const ACCOUNTS: Record<string, string> = {
  'RM-ELEC': '6110',
  'RM-PLUM': '6120',
  'RM-BUIL': '6130',
  'RM-LIFT': '6150',
  UTIL: '6500',
  HALL: '4500',
};

export const fmCodesOf = ({ db }: SystemContext, contractId: number): Promise<Stored<'fm_codes'>[]> =>
  db.selectFrom('fm_codes').selectAll().where('contract_id', '=', contractId).orderBy('id').execute();

async function setUpCompany(
  ctx: Context,
  company_id: number,
  bank_account_number: string,
  paynow_uen: string,
): Promise<void> {
  const books = await call(ctx, booksApi.get, { company_id });
  await call(ctx, booksApi.save, {
    ...books,
    bank_account_name: books.company_name,
    bank_account_number,
    paynow_uen,
  });
  await importLines(ctx, chartApi.import, { company_id }, ['chart-of-accounts.csv', ...CHART]);
}

async function addRoutes(demo: Demo, contract_id: number): Promise<void> {
  const ctx = await demo.as('manager');
  const role = await ctx.db
    .selectFrom('roles')
    .select('id')
    .where('name', '=', 'Finance Approver')
    .executeTakeFirstOrThrow();
  for (const document_type of ['Payment Voucher', 'Credit Note', 'Offset', 'Budget'] as const)
    await call(ctx, approvalRoutesApi.create, {
      contract_id,
      document_type,
      name: 'Finance approver',
      levels: [{ role_id: role.id, finance_limit: null }],
    });
}

/** The clients' charts, each contract's accounts, routes and export settings, and those who are paid without being suppliers. */
export async function openBooks(demo: Demo): Promise<void> {
  const [ctx, admin, approver] = [
    await demo.as('finance'),
    await demo.as('admin'),
    await demo.as('approver'),
  ];
  // Neither UEN has a form that is ever issued, so that no bank's app can pay the demo's codes.
  await setUpCompany(ctx, demo.company.council, COUNCIL_ACCOUNT, 'DEMO00001X');
  await setUpCompany(ctx, demo.company.park, '9990067890', 'DEMO00002X');
  const { harbour } = demo.contract;
  for (const [fm_code, description] of Object.entries(OTHER_CODES))
    await call(admin, fmCodesApi.create, { contract_id: harbour, fm_code, description });

  const [fileName] = (await call(ctx, navisionFileNamesApi.list, {})).items;
  for (const key of KEPT) {
    const contract_id = demo.contract[key];
    await call(ctx, chartApi.addStarter, { contract_id });
    for (const { id, fm_code } of await fmCodesOf(ctx, contract_id))
      if (ACCOUNTS[fm_code])
        await call(ctx, contractAccountsApi.create, {
          contract_id,
          fm_code_id: id,
          gl_code: ACCOUNTS[fm_code],
        });
    await call(ctx, navisionSettingsApi.create, {
      contract_id,
      file_name_id: fileName?.id ?? 0,
      dimension_code: estates[key].code,
    });
    await addRoutes(demo, contract_id);
  }
  await call(admin, exportSchedulesApi.save, {
    contract_id: demo.contract.northgate,
    frequency: 'Monthly',
    run_day: 3,
  });

  const account = {
    bank_name: 'Straits Demo Bank',
    bank_bic: 'DEMOSGSGXXX',
    bank_account_name: 'Island Power Supply',
    bank_account_number: '0007654321',
  };
  await call(ctx, payeesApi.create, {
    contract_id: harbour,
    name: 'Island Power Supply',
    creditor_code: 'V2001',
    is_gst_registered: true,
    ...account,
  });
  await call(ctx, payeesApi.create, {
    contract_id: harbour,
    name: 'Harbourside Residents’ Committee',
    creditor_code: 'V2002',
  });
  for (const { id, contract_id } of (await call(admin, accountChangesApi.list, {})).items)
    await call(
      holds(approver.actor, 'bank_account_change:update', { contract_id }) ? approver : admin,
      accountChangesApi.decide,
      { id, decision: 'Approved' },
    );
}

export async function importOpenings(ctx: Context, contract_id: number): Promise<void> {
  const today = await todayAt(ctx, contract_id);
  await importLines(ctx, ledgerApi.importOpening, { contract_id, posting_date: addDays(today, -45) }, [
    'trial-balance.csv',
    'GL code,Debit,Credit',
    `1100,${OPENING_BANK_BALANCE},`,
    '2100,,11906.35',
    '3500,,400893.65',
  ]);
  await importLines(ctx, invoicesApi.importOpening, { contract_id }, [
    'unpaid-invoices.csv',
    "Supplier,Supplier's no.,Invoice date,Unpaid",
    `${companies.brightline.name},BRI/23871,${addDays(today, -40)},4218.30`,
    `${companies.keystone.name},KEY/23655,${addDays(today, -33)},6213.00`,
    `${companies.keystone.name},KEY/23702,${addDays(today, -20)},935.05`,
    `${companies.greenleaf.name},GRE/23590,${addDays(today, -26)},540.00`,
  ]);
}
