import { supplierAccountApi } from '@precinct/shared-api/suppliers';
import { useApi, useSession } from '@precinct/shared-auth';
import { formatMoney, Loaded } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SummaryCard } from './SummaryCard';

function useSummary(): ReturnType<typeof useApi<typeof supplierAccountApi.summary>> {
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  return useApi(supplierAccountApi.summary, { contract_id });
}

export function AccountCards(): ReactElement {
  return (
    <Loaded query={useSummary()}>
      {({ owed, documents, batches }) => (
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
        </>
      )}
    </Loaded>
  );
}

/** This and the next share their call with `AccountCards`, which shows a failure. */
export function DamagesCard(): ReactElement {
  const { damages = [], claims = [] } = useSummary().data ?? {};
  return (
    <SummaryCard
      title="Damages and claims"
      figures={{ '/supplier-portal/damages': damages, '/supplier-portal/maintenance-claims': claims }}
    />
  );
}

export function LiftRepairsCard(): ReactElement {
  const { defects = [], requests = [] } = useSummary().data ?? {};
  return (
    <SummaryCard
      title="Lift repairs"
      figures={{ '/supplier-portal/defect-report': defects, '/supplier-portal/approval-request': requests }}
    />
  );
}
