import { field } from '@precinct/shared-api';
import { ledgerApi } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { DateInput, ImportButton } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';
import { ImportContract } from '../../documents/fields/ImportContract';

export function OpeningImport(): ReactNode {
  const [contract_id, setContract] = useState<number | null>(null);
  const [typedDate, setDate] = useState<string | null>(null);
  const posting_date = field.date.safeParse(typedDate).data;
  if (!useCan()('general_ledger:create')) return null;
  return (
    <ImportButton
      label="Import opening balances"
      noun="opening balances"
      endpoints={ledgerApi.importOpening}
      params={contract_id && posting_date ? { contract_id, posting_date } : null}
      destination={
        <>
          <ImportContract permission="general_ledger:create" value={contract_id} onChange={setContract} />
          <label>
            Balances as at
            <DateInput aria-label="Balances as at" value={typedDate} onChange={setDate} />
          </label>
        </>
      }
    />
  );
}
