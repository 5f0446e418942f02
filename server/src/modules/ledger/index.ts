import { chartApi } from '@precinct/shared-api/ledger';
import { defineSearch, type Module, route } from '../../platform';
import { addStarterAccounts } from './accounts/add-starter-accounts';
import { chartRoutes } from './accounts/chart';
import { contractAccounts } from './accounts/contract-accounts';
import { chartImport } from './accounts/import-chart';
import { mappingReportRoutes } from './accounts/mapping-report';
import { masterAccountRoutes } from './accounts/master-accounts';
import { booksRoutes } from './books/books-routes';
import { openingImport } from './journals/import-opening-balances';
import { journalList } from './journals/journal-list';
import { journalAttachments, journalRoutes } from './journals/journal-routes';
import { exportRoutes } from './navision/export-routes';
import { scheduledExports, scheduleRoutes } from './navision/export-schedule';
import { exportFileNames, exportSettings } from './navision/export-settings';
import { agedPayablesRoutes } from './reports/aged-payables';
import { unbilledRoutes } from './reports/delivered-not-billed';
import { statementRoutes } from './reports/supplier-statement';
import { trialBalanceRoutes } from './reports/trial-balance';
import { ruleImport } from './rules/import-rules';
import { postingRules } from './rules/posting-rules';
import { accountNames, transactionTypes } from './rules/rule-words';
import './tables';

export { glCodeOf, glCodeOfFmCode, requireDirectAccount } from './accounts/account-rules';
export { booksOf, companyToday } from './books/books-of';
export { authorizeInBooks, inBooks } from './books/books-scope';
export { monthEndAsked, type OpenWork } from './books/month-end';
export { journalsOf } from './journals/journal-list';
export {
  type CostLine,
  postOpeningInvoice,
  postPayable,
  postReceipt,
  postSettlement,
  type Source,
} from './posting/post-document';
export { reverseDocument, reverseJournal } from './posting/reverse-journal';

const KEEPS_CLIENT = {
  field: 'client_id',
  message: "This contract is in its client's books, so its client cannot change",
};
const nameTaken = { field: 'name', message: 'This name already exists' };

export const ledgerModule: Module = {
  routes: [
    booksRoutes,
    chartRoutes,
    chartImport.routes,
    masterAccountRoutes,
    contractAccounts.routes,
    mappingReportRoutes,
    postingRules.routes,
    ruleImport.routes,
    transactionTypes.routes,
    accountNames.routes,
    journalRoutes,
    openingImport.routes,
    trialBalanceRoutes,
    agedPayablesRoutes,
    statementRoutes,
    unbilledRoutes,
    exportRoutes,
    scheduleRoutes,
    exportSettings.routes,
    exportFileNames.routes,
    route(chartApi.addStarter, addStarterAccounts),
  ].flat(),
  jobs: [scheduledExports],
  attachmentOwners: [journalAttachments],
  constraints: {
    accounts_code_key: { field: 'gl_code', message: 'This company has an account with that code already' },
    books_account_key: { field: 'bank_account_number', message: "This is another company's account" },
    contract_accounts_key: {
      field: 'account_id',
      message: 'This is mapped on the contract already. Change that row',
    },
    posting_rules_key: {
      field: 'posting_type',
      message: 'There is a rule for this kind of document already. Change that one',
    },
    export_settings_key: {
      field: 'contract_id',
      message: 'This contract has an export configuration already',
    },
    contract_accounts_client_key: KEEPS_CLIENT,
    journals_client_key: KEEPS_CLIENT,
    master_accounts_name_key: nameTaken,
    account_names_name_key: nameTaken,
    transaction_types_name_key: nameTaken,
    export_file_names_name_key: nameTaken,
  },
  searches: [
    defineSearch(journalList, {
      kind: 'Journal',
      title: 'journal_number',
      detail: ['description'],
      series: ['JV'],
      page: '/v2/general-ledger/{id}',
    }),
  ],
};
