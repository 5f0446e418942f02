import { jobActionsApi } from '@precinct/shared-api/jobs';
import { useSession } from '@precinct/shared-auth';
import { type Control, Picker } from '@precinct/shared-ui';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';

export function ProgrammeFilter({
  subjects,
  ...control
}: Control<number> & { subjects?: 'equipment' | 'properties' | 'lifts' }): ReactElement {
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  // A programme of the last contract would leave nothing to show under the next.
  const lastContract = useRef(contract_id);
  const clear = useEffectEvent(() => control.value && control.onChange?.(null));
  useEffect(() => {
    if (contract_id !== undefined && contract_id !== lastContract.current) clear();
    lastContract.current = contract_id;
  }, [contract_id]);
  return (
    <Picker
      {...control}
      aria-label="Programme"
      placeholder="All programmes"
      allowClear
      style={{ width: 240 }}
      lookup={jobActionsApi.programmes}
      params={{ contract_id, subjects }}
    />
  );
}
