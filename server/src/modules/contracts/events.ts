import type { BankAccount } from '@precinct/shared-api/contracts';
import { defineEvent } from '../../platform';

/** After assets of one contract may have moved, or gone out of use or back into it. */
export const assetsChanged = defineEvent<{ ids: number[] }>();

export const assetReplaced = defineEvent<{ id: number; replaced_by_id: number }>();

export type AccountHolder = { vendor_linking_id: number } | { payee_id: number };

/** After someone has saved a supplier or another payee with these bank details, which are stored only once a second person agrees. */
export const bankAccountEntered = defineEvent<{
  contract_id: number;
  holder: AccountHolder;
  account: BankAccount;
}>();

/** A warning about stopping some assets, which holds once none of the spares is running. */
export interface StopRisk {
  ids: number[];
  warning: string;
  spare_ids: number[];
}

/** Before assets are taken out of service. Each stop is weighed by itself, and a subscriber adds to its risks. */
export const assetsStopping = defineEvent<{ stops: { ids: number[]; risks: StopRisk[] }[] }>();
