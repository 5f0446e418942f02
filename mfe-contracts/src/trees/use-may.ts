import { type Action, type Governed, permissionsFor } from '@precinct/shared-api';
import { useCan } from '@precinct/shared-auth';

export type May = (action: Action) => boolean;

/** What the user may do to records that belong to a whole contract, or without one, to the masters. */
export function useMay({ modules, masterModule }: Governed, contract_id: number | null | undefined): May {
  const can = useCan();
  return (action) =>
    contract_id
      ? permissionsFor(modules, action).some((permission) => can(permission, { contract_id }))
      : masterModule !== undefined && can(`${masterModule}:${action}`);
}
