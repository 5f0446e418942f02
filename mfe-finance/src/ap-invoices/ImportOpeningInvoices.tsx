import { contractLookups } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import { useCan } from '@precinct/shared-auth';
import { ImportButton, useImportContract } from '@precinct/shared-ui';
import type { ReactNode } from 'react';

const permission = 'ap_invoice:create';

export function ImportOpeningInvoices(): ReactNode {
  const { params, picker } = useImportContract(contractLookups.contracts, permission);
  const can = useCan();
  if (!can(permission) || !can('general_ledger:create')) return null;
  return (
    <ImportButton
      label="Import opening invoices"
      noun="the unpaid invoices of earlier books"
      endpoints={invoicesApi.importOpening}
      params={params}
      destination={picker}
    />
  );
}
