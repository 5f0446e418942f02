import { supplierAccountApi } from '@precinct/shared-api/suppliers';
import { useApi, useSession } from '@precinct/shared-auth';
import { formatMoney, Loaded } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SummaryCard } from './SummaryCard';

export function AccountCards(): ReactElement {
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  return (
    <Loaded query={useApi(supplierAccountApi.summary, { contract_id })}>
      {({ owed, requests, defects, documents, batches }) => (
        <>
          <SummaryCard
            title="What you are owed"
            figures={{ '/supplier-portal/invoices': owed }}
            format={formatMoney}
          />
          <SummaryCard
            title="DORJs and invoices"
            figures={{
              '/supplier-portal/documents': documents,
              '/supplier-portal/batch-submission-summary': batches,
            }}
          />
          <SummaryCard
            title="Lift repairs"
            figures={{
              '/supplier-portal/defect-report': defects,
              '/supplier-portal/approval-request': requests,
            }}
          />
        </>
      )}
    </Loaded>
  );
}
