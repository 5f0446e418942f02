import type { Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi, useSession } from '@precinct/shared-auth';
import { type Control, Picker } from '@precinct/shared-ui';
import { type ReactElement, useEffect, useEffectEvent } from 'react';

interface ContractInputProps extends Control<number> {
  permission: Permission;
  onPick?: () => void;
}

/** A contract on which the user holds a permission. It starts at the header's, or at the only one. */
export function ContractInput({ permission, ...control }: ContractInputProps): ReactElement {
  const inHeader = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(contractLookups.contracts, { permission, id: inHeader });
  const only = data?.total === 1 ? data.items[0]?.id : undefined;
  const start = useEffectEvent((id: number) => control.value ?? control.onChange?.(id));
  useEffect(() => {
    if (only !== undefined) start(only);
  }, [only]);
  return <Picker {...control} lookup={contractLookups.contracts} params={{ permission }} />;
}
