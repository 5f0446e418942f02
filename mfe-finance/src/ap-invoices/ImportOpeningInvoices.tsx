import { invoicesApi } from '@precinct/shared-api/finance';
import { useCan } from '@precinct/shared-auth';
import { ImportButton } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';
import { ImportContract } from '../documents/fields/ImportContract';

const permission = 'ap_invoice:create';

export function ImportOpeningInvoices(): ReactNode {
  const [contract_id, setContract] = useState<number | null>(null);
  const can = useCan();
  if (!can(permission) || !can('general_ledger:create')) return null;
  return (
    <ImportButton
      label="Import opening invoices"
      noun="the unpaid invoices of earlier books"
      endpoints={invoicesApi.importOpening}
      params={contract_id ? { contract_id } : null}
      destination={<ImportContract permission={permission} value={contract_id} onChange={setContract} />}
    />
  );
}
