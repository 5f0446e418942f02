import type { ContractAccount } from '@precinct/shared-api/ledger';

export type MappedKind = ContractAccount['kind'];

/** The input that names what is mapped. */
export const mappedKeys = {
  'Master account': 'master_gl_account_id',
  'FM code': 'fm_code_id',
  'Service category': 'service_category_id',
} as const satisfies Record<MappedKind, string>;
