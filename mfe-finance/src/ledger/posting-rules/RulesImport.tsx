import { contractLookups } from '@precinct/shared-api/contracts';
import { postingRulesApi } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { ImportButton, Picker } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';

const permission = 'posting_rules:create';

export function RulesImport(): ReactNode {
  const [contractId, setContractId] = useState<number | null>(null);
  if (!useCan()(permission)) return null;
  return (
    <ImportButton
      noun="posting rules"
      endpoints={postingRulesApi.import}
      params={{ contract_id: contractId ?? undefined }}
      destination={
        <label>
          Contract
          <Picker
            aria-label="Contract"
            lookup={contractLookups.contracts}
            params={{ permission }}
            placeholder="None: the master rules"
            allowClear
            value={contractId}
            onChange={setContractId}
          />
        </label>
      }
    />
  );
}
