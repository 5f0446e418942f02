import { CONTRACT_ACCOUNTS, MASTER_ACCOUNTS } from '../addresses';

export const accountTabs = [
  { label: 'Master accounts', to: MASTER_ACCOUNTS },
  { label: 'Contract mappings', to: CONTRACT_ACCOUNTS },
];
