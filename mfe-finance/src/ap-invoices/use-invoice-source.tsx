import { equals } from '@precinct/shared-api';
import type { Invoice } from '@precinct/shared-api/finance';
import { claimsApi, incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { useApi, useCan } from '@precinct/shared-auth';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CLAIMS, INCOMING_DOCUMENTS, under } from '../addresses';

/** The claim or the supplier's document that an invoice was booked from, for those who may open it. */
export function useInvoiceSource({ id, contract_id }: Invoice): ReactElement | false {
  const can = useCan();
  const input = { filter: { ap_invoice_id: equals(id) } };
  const claim = useApi(claimsApi.list, can('maintenance_claim:read', { contract_id }) ? input : null).data
    ?.items[0];
  const document = useApi(
    incomingDocumentsApi.list,
    can('incoming_documents:read', { contract_id }) ? input : null,
  ).data?.items[0];
  if (claim) return <Link to={under(CLAIMS)(claim)}>{claim.claim_number}</Link>;
  return (
    document !== undefined && <Link to={under(INCOMING_DOCUMENTS)(document)}>{document.document_number}</Link>
  );
}
