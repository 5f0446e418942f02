import type { Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useOnlyContract } from './use-only-contract';

interface ImportContractProps {
  permission: Permission;
  value: number | null;
  onChange: (id: number | null) => void;
}

/** The contract that a file is imported into. */
export function ImportContract({ permission, value, onChange }: ImportContractProps): ReactElement {
  useOnlyContract(permission, (id) => onChange(value ?? id));
  return (
    <label>
      Contract
      <Picker
        aria-label="Contract"
        lookup={contractLookups.contracts}
        params={{ permission }}
        value={value}
        onChange={onChange}
      />
    </label>
  );
}
