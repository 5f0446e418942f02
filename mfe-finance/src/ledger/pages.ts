import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import {
  AGED_PAYABLES,
  CONTRACT_ACCOUNTS,
  EXPORT_CONFIG,
  EXPORT_FILES,
  LEDGER,
  MANUAL_JOURNALS,
  MASTER_ACCOUNTS,
  POSTING_RULES,
} from './addresses';

const at = (order: number, icon: string): PageDefinition['menu'] => ({
  group: menuGroups.ledger,
  order,
  icon,
});

const bookPages: PageDefinition[] = [
  {
    paths: [LEDGER],
    title: 'General ledger',
    access: 'general_ledger:read',
    menu: at(10, 'standard'),
    load: () => import('./entries/LedgerPage'),
  },
  {
    paths: [`${LEDGER}/:id`],
    title: 'Journal',
    access: 'general_ledger:read',
    parent: LEDGER,
    load: () => import('./journals/JournalPage'),
  },
  {
    paths: [MANUAL_JOURNALS],
    title: 'Manual journals',
    access: 'general_ledger:read',
    menu: at(11, 'edit'),
    load: () => import('./journals/ManualJournalsPage'),
  },
  {
    paths: ['/v2/month-end'],
    title: 'Month end',
    access: 'general_ledger:read',
    menu: at(12, 'lock'),
    load: () => import('./books/MonthEndPage'),
  },
  {
    paths: ['/v2/books'],
    title: 'Company books',
    access: 'general_ledger:read',
    menu: at(43, 'building'),
    load: () => import('./books/BooksPage'),
  },
];

const reportPages: PageDefinition[] = [
  {
    paths: ['/v2/trial-balance'],
    title: 'Trial balance',
    access: 'general_ledger:read',
    menu: at(20, 'chart'),
    load: () => import('./reports/TrialBalancePage'),
  },
  {
    paths: [AGED_PAYABLES],
    title: 'Aged payables',
    access: 'general_ledger:read',
    menu: at(21, 'clock'),
    load: () => import('./reports/AgedPayablesPage'),
  },
  {
    paths: ['/v2/supplier-statement'],
    title: 'Supplier statement',
    access: 'general_ledger:read',
    menu: at(22, 'supplier'),
    load: () => import('./reports/StatementPage'),
  },
  {
    paths: ['/v2/delivered-not-billed'],
    title: 'Delivered, not billed',
    access: 'general_ledger:read',
    menu: at(23, 'order'),
    load: () => import('./reports/UnbilledPage'),
  },
];

const exportPages: PageDefinition[] = [
  {
    paths: [EXPORT_FILES],
    title: 'Accounting export',
    access: 'navision_file_listing:read',
    menu: at(30, 'download'),
    load: () => import('./export/ExportFilesPage'),
  },
  {
    paths: [EXPORT_CONFIG],
    title: 'Export configuration',
    access: 'navision_file_config:read',
    menu: at(31, 'settings'),
    load: () => import('./export/ExportConfigPage'),
  },
  {
    paths: ['/v2/navision-cronjob', '/settings/navision-cronjob'],
    title: 'Export schedule',
    access: 'navision_cronjob_setting:read',
    menu: at(32, 'calendar'),
    load: () => import('./export/ExportSchedulePage'),
  },
  {
    paths: ['/v2/mapping-report', '/settings/mapping-report'],
    title: 'Mapping report',
    access: 'mapping_report:read',
    menu: at(33, 'match'),
    load: () => import('./accounts/MappingReportPage'),
  },
];

const accountPages: PageDefinition[] = [
  {
    paths: ['/v2/chart-of-account'],
    title: 'Chart of account',
    access: 'chart_of_account:read',
    menu: at(40, 'tree'),
    load: () => import('./accounts/ChartPage'),
  },
  {
    paths: [MASTER_ACCOUNTS],
    title: 'Master GL accounts',
    access: 'master_gl_account:read',
    menu: at(41, 'link'),
    load: () => import('./accounts/MasterAccountsPage'),
  },
  {
    paths: [CONTRACT_ACCOUNTS],
    title: 'Contract GL accounts',
    access: 'master_gl_account:read',
    parent: MASTER_ACCOUNTS,
    load: () => import('./accounts/ContractAccountsPage'),
  },
  {
    paths: [POSTING_RULES],
    title: 'Posting rules',
    access: 'posting_rules:read',
    menu: at(42, 'checklist'),
    load: () => import('./posting-rules/PostingRulesPage'),
  },
  {
    paths: [`${POSTING_RULES}/transaction-types`],
    title: 'GL transaction types',
    access: 'posting_rules:read',
    parent: POSTING_RULES,
    load: () => import('./posting-rules/TransactionTypesPage'),
  },
  {
    paths: [`${POSTING_RULES}/account-names`],
    title: 'GL account names',
    access: 'posting_rules:read',
    parent: POSTING_RULES,
    load: () => import('./posting-rules/AccountNamesPage'),
  },
];

export const ledgerPages: PageDefinition[] = [...bookPages, ...reportPages, ...exportPages, ...accountPages];
