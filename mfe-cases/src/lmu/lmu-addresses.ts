import { useProfile } from '@precinct/shared-auth';

export const REQUEST_FORM = '/lmu-approval-form';

interface LmuAddresses {
  requests: string;
  defects: string;
  batches: string;
  documents: string;
  order: (id: number) => string;
}

const FOR_STAFF: LmuAddresses = {
  requests: '/v2/approval-request',
  defects: '/v2/defect-report',
  batches: '/v2/batch-submission-summary',
  documents: '/v2/incoming-documents',
  order: (id) => `/v2/orders/${id}/info`,
};

const FOR_SUPPLIERS: LmuAddresses = {
  requests: '/supplier-portal/approval-request',
  defects: '/supplier-portal/defect-report',
  batches: '/supplier-portal/batch-submission-summary',
  documents: '/supplier-portal/documents',
  order: (id) => `/supplier-portal/orders/${id}`,
};

/** Staff and suppliers share these screens, but neither may enter the other's section. */
export function useLmuAddresses(): LmuAddresses {
  return useProfile().organization.is_supplier ? FOR_SUPPLIERS : FOR_STAFF;
}
