import { equals } from '@precinct/shared-api';
import {
  accountNamesApi,
  agedPayablesApi,
  booksApi,
  chartApi,
  contractAccountsApi,
  exportSchedulesApi,
  journalLinesApi,
  ledgerApi,
  manualJournalsApi,
  mappingReportApi,
  masterAccountsApi,
  navisionApi,
  navisionFileNamesApi,
  navisionSettingsApi,
  postingRulesApi,
  type Report,
  statementApi,
  transactionTypesApi,
  trialBalanceApi,
  unbilledApi,
} from '@precinct/shared-api/ledger';
import { accountId, addFmCode, COUNCIL_ACCOUNT } from '../finance-records';
import { unique } from '../records';
import { TODAY } from '../stores';
import { inBooksOf } from './finance-samples';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample, staffOnly } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
export const inCouncil = ({ api }: World) => ({ company_id: api.ids.company.council });

/** A company's books take a duty on the whole of one of its contracts. */
export const ofCompany = { ...notFound, otherSubtree: 422 } as const;

const accountInput = (world: World) => ({ ...inCouncil(world), gl_code: unique('9'), name: MARK });
const masterInput = () => ({ name: marked(), account_type: 'Expense' as const });

const accountSamples = [
  ...resourceSamples(chartApi, { ...inBooksOf, create: ofCompany }, accountInput),
  ...importSamples(chartApi.import, 'GL code,Name\n8100,Imported', {
    scope: ofCompany,
    templateScope: 'none',
    params: inCouncil,
  }),
  sample(chartApi.addStarter, { scope: staffOnly, input: inContract }),
  staffLookupSample(chartApi.search, 'Bank'),
  ...resourceSamples(masterAccountsApi, belonging.ofInstallation, masterInput),
  sample(masterAccountsApi.search, { scope: belonging.ofInstallation.list, shows: 'Bank' }),
  ...resourceSamples(contractAccountsApi, belonging.ofContract, async (world) => ({
    ...inContract(world),
    fm_code_id: await addFmCode(world.api),
    account_id: (await make(world, chartApi.create, accountInput)).id,
  })),
  ...[mappingReportApi.list, mappingReportApi.export].map((endpoint) =>
    sample(endpoint, { scope: hidden, shows: 'RM-LAND' }),
  ),
];

/** A contract has one rule for a kind of document, and one export configuration. */
async function ruleInput(world: World) {
  await world.api.db.deleteFrom('posting_rules').where('contract_id', '=', world.contract_id).execute();
  return {
    ...inContract(world),
    posting_type: 'Receipt' as const,
    txn_code: 'CASHRECJNL',
    txn_description: MARK,
    debit: 'Bank',
    credit: 'Receipts',
  };
}

async function settingInput(world: World) {
  await world.api.db.deleteFrom('export_settings').where('contract_id', '=', world.contract_id).execute();
  const { id } = await make(world, navisionFileNamesApi.create, () => ({ name: marked() }));
  return { ...inContract(world), file_name_id: id };
}

const ruleSamples = [
  ...resourceSamples(postingRulesApi, belonging.ofContract, ruleInput),
  ...importSamples(
    postingRulesApi.import,
    'Document,Transaction code,Description,Debit,Credit\nReceipt,CASHRECJNL,Received,Bank,Receipts',
  ),
  ...resourceSamples(transactionTypesApi, belonging.ofInstallation, () => ({ name: unique('ZANZ') }), 'ZANZ'),
  ...resourceSamples(accountNamesApi, belonging.ofInstallation, async (world) => ({
    name: marked(),
    master_gl_account_id: (await make(world, masterAccountsApi.create, masterInput)).id,
  })),
];

const journalInput = (posting_status: 'Draft' | 'Pending') => async (world: World) => ({
  ...inContract(world),
  document_date: TODAY,
  description: MARK,
  posting_status,
  lines: [
    { account_id: await accountId(world.api, '6500'), debit: '5.00' },
    { account_id: await accountId(world.api, '1100'), credit: '5.00' },
  ],
});
const draft = (world: World) => make(world, manualJournalsApi.create, journalInput('Draft'));
const entered = (world: World) => make(world, manualJournalsApi.create, journalInput('Pending'));
const ofJournal = async (world: World) => ({ filter: { journal_id: equals((await entered(world)).id) } });

const journalSamples = [
  ...resourceSamples(manualJournalsApi, inBooksOf, journalInput('Draft')),
  sample(manualJournalsApi.post, {
    scope: notFound,
    input: async (world) => ({ ids: [(await draft(world)).id] }),
  }),
  sample(manualJournalsApi.reverse, {
    scope: notFound,
    input: async (world) => ({ id: (await entered(world)).id, posting_date: TODAY, remark: 'Wrong' }),
  }),
  sample(journalLinesApi.list, {
    scope: hidden,
    shows,
    input: async (world) => ({ journal_id: (await draft(world)).id }),
  }),
  sample(journalLinesApi.create, {
    scope: notFound,
    input: (world) => draft(world).then(({ id, lines }) => ({ ...lines[0]!, journal_id: id })),
  }),
  sample(journalLinesApi.update, { scope: notFound, input: async (world) => (await draft(world)).lines[0]! }),
  sample(journalLinesApi.delete, {
    scope: notFound,
    input: (world) => draft(world).then(({ id, lines }) => ({ journal_id: id, ids: [lines[0]!.id] })),
  }),
  sample(ledgerApi.list, { scope: hidden, shows, input: ofJournal }),
  sample(ledgerApi.export, { scope: hidden, shows, input: ofJournal }),
  sample(ledgerApi.totals, { scope: hidden, shows: '5.00', input: ofJournal }),
  sample(ledgerApi.journal, { scope: notFound, shows, input: draft }),
  sample(ledgerApi.delete, {
    scope: notFound,
    input: async (world) => ({ ids: [(await draft(world)).lines[0]!.id] }),
  }),
  ...importSamples(ledgerApi.importOpening, 'GL code,Debit,Credit\n1100,10.00,\n3500,,10.00', {
    params: (world) => ({ ...inContract(world), posting_date: TODAY }),
  }),
];

const period = { from: '2026-01-01', to: TODAY };

function reportSamples(report: Report, text: string, params: (world: World) => object) {
  const input = (world: World) => ({ ...inCouncil(world), ...params(world) });
  return [
    sample(report.list, { scope: hidden, shows: text, input }),
    sample(report.export, { scope: hidden, shows: text, input }),
    sample(report.totals, {
      scope: { otherContract: 'shared', rivalSupplier: 'shared', otherSubtree: 'shared' },
      shows: '.',
      input,
    }),
    sample(report.pdf, { scope: { ...notFound, otherSubtree: 'shared' }, shows: '%PDF', input }),
  ];
}

async function exported(world: World) {
  await entered(world);
  return (await make(world, navisionApi.create, inContract)).exports[0]!.file_id;
}

const exportSamples = [
  sample(navisionApi.list, { scope: hidden, shows: 'HBS-FM' }),
  sample(navisionApi.create, {
    scope: staffOnly,
    input: (world) => entered(world).then(() => inContract(world)),
  }),
  sample(navisionApi.download, {
    scope: notFound,
    shows,
    input: async (world) => ({ id: await exported(world) }),
  }),
  sample(navisionApi.update, {
    scope: notFound,
    input: async (world) => ({ id: await exported(world), status: 'Posted' as const }),
  }),
  sample(navisionApi.markPosted, {
    scope: notFound,
    input: async (world) => ({ ids: [await exported(world)] }),
  }),
  sample(navisionApi.delete, { scope: notFound, input: async (world) => ({ ids: [await exported(world)] }) }),
  sample(exportSchedulesApi.list, { scope: hidden, shows: 'Harbourside Estate' }),
  sample(exportSchedulesApi.save, {
    scope: staffOnly,
    input: (world) => ({ ...inContract(world), frequency: 'Daily' as const }),
  }),
  ...resourceSamples(navisionSettingsApi, belonging.ofContract, settingInput),
  ...resourceSamples(navisionFileNamesApi, belonging.ofInstallation, () => ({ name: marked() })),
];

export const ledgerSamples = [
  ...accountSamples,
  ...ruleSamples,
  ...journalSamples,
  ...reportSamples(trialBalanceApi as Report, 'Trade payables', () => period),
  ...reportSamples(agedPayablesApi as Report, 'Brightline', () => ({ as_at: TODAY })),
  ...reportSamples(statementApi as Report, 'KEY/23655', ({ api }) => ({
    ...period,
    pay_to_id: api.ids.company.keystone,
  })),
  ...reportSamples(unbilledApi as Report, 'Brightline', () => ({ as_at: TODAY })),
  ...exportSamples,
  sample(booksApi.companies, { scope: { ...hidden, otherSubtree: 'shared' }, shows: 'Town Council' }),
  sample(booksApi.get, { scope: notFound, shows: COUNCIL_ACCOUNT, input: inCouncil }),
  sample(booksApi.monthEnd, {
    scope: notFound,
    shows: 'Vouchers',
    input: (world) => ({ ...inCouncil(world), month: TODAY }),
  }),
  sample(booksApi.save, { scope: ofCompany, input: (world) => make(world, booksApi.get, inCouncil) }),
  sample(booksApi.close, {
    scope: ofCompany,
    input: (world) => ({ ...inCouncil(world), month: '2026-03-01' }),
  }),
  sample(booksApi.reopen, {
    scope: ofCompany,
    input: (world) => ({ ...inCouncil(world), month: '2026-03-01', remark: 'A late bill' }),
  }),
];
