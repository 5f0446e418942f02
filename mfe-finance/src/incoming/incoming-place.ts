import type { IncomingDocumentRow } from '@precinct/shared-api/suppliers';
import type { Place } from '@precinct/shared-auth';

export const incomingPlace = ({ contract_id, lft }: IncomingDocumentRow): Place => ({
  contract_id,
  lft: lft ?? undefined,
});
