import { field } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { ledgerApi } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { DateInput, ImportButton, useImportContract } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';

export function OpeningImport(): ReactNode {
  const { params, picker } = useImportContract(contractLookups.contracts, 'general_ledger:create');
  const [typedDate, setDate] = useState<string | null>(null);
  const posting_date = field.date.safeParse(typedDate).data;
  if (!useCan()('general_ledger:create')) return null;
  return (
    <ImportButton
      label="Import opening balances"
      noun="opening balances"
      endpoints={ledgerApi.importOpening}
      params={params && posting_date ? { ...params, posting_date } : null}
      destination={
        <>
          {picker}
          <label>
            Balances as at
            <DateInput aria-label="Balances as at" value={typedDate} onChange={setDate} />
          </label>
        </>
      }
    />
  );
}
