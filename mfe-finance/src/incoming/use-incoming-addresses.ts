import { useProfile } from '@precinct/shared-auth';
import { INCOMING_DOCUMENTS } from '../addresses';

interface IncomingAddresses {
  documents: string;
  batches: string;
  order: (id: number) => string;
}

const FOR_STAFF: IncomingAddresses = {
  documents: INCOMING_DOCUMENTS,
  batches: '/v2/batch-submission-summary',
  order: (id) => `/v2/orders/${id}/info`,
};

const FOR_SUPPLIERS: IncomingAddresses = {
  documents: '/supplier-portal/documents',
  batches: '/supplier-portal/batch-submission-summary',
  order: (id) => `/supplier-portal/orders/${id}`,
};

/** Staff and suppliers share these screens, but neither may enter the other's section. */
export function useIncomingAddresses(): IncomingAddresses {
  return useProfile().organization.is_supplier ? FOR_SUPPLIERS : FOR_STAFF;
}
