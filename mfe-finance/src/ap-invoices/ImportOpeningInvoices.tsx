import { contractLookups } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import { useCan, useSession } from '@precinct/shared-auth';
import { ImportButton, Picker } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';

const permission = 'ap_invoice:create';

export function ImportOpeningInvoices(): ReactNode {
  const inHeader = useSession((session) => session.contractId);
  const [picked, setPicked] = useState<number | null>(null);
  const contract_id = inHeader ?? picked;
  if (!useCan()(permission, inHeader ? { contract_id: inHeader } : undefined)) return null;
  return (
    <ImportButton
      label="Import opening invoices"
      noun="the unpaid invoices of earlier books"
      endpoints={invoicesApi.importOpening}
      params={contract_id ? { contract_id } : null}
      destination={
        inHeader === null && (
          <label>
            Contract
            <Picker
              lookup={contractLookups.contracts}
              params={{ permission }}
              value={picked}
              onChange={setPicked}
            />
          </label>
        )
      }
    />
  );
}
