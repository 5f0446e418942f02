import { POSTING_RULES } from '../addresses';

export const ruleTabs = [
  { label: 'Rules', to: POSTING_RULES },
  { label: 'GL transaction types', to: `${POSTING_RULES}/transaction-types` },
  { label: 'GL account names', to: `${POSTING_RULES}/account-names` },
];
