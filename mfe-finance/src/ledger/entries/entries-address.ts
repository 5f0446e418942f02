import { anyOf, equals, type Filter } from '@precinct/shared-api';
import type { LedgerEntry } from '@precinct/shared-api/ledger';
import { listAddress } from '@precinct/shared-ui';
import { LEDGER } from '../addresses';

/** The entries behind a figure in a company's books, of which Drafts are no part. */
export function entriesAddress(companyId: number, filter: Filter<keyof LedgerEntry>): string {
  return listAddress(LEDGER, {
    company_id: equals(companyId),
    ...filter,
    posting_status: anyOf(['Pending', 'Posted']),
  });
}
