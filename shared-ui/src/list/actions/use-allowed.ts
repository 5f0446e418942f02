import type { AccessRule } from '@precinct/shared-api';
import { type Can, useCan } from '@precinct/shared-auth';
import { useListContext } from '../list-context';

interface Rows {
  /** Left out: those of any contract. */
  contract_id?: number | null;
  is_master?: boolean;
  lft?: string | null;
}

/** Whether a rule lets the user act on some of a list's rows, given its params, or on one row, given that. */
export function allowsRows(can: Can, rule: AccessRule, { contract_id, is_master, lft }: Rows): boolean {
  if (is_master) return can(rule.masterAccess ?? rule.access);
  const place = contract_id ? { contract_id, lft: lft ?? undefined, anywhere: lft === undefined } : undefined;
  return [rule.access, ...(rule.alsoOpenTo ?? [])].some((access) => can(access, place));
}

/** Whether the user has the access on the contract that the list is showing, or on any if it shows them all. */
export function useAllowed(rule: AccessRule): boolean {
  const { request } = useListContext();
  const chosen = request.filter.contract_id?.value as number | undefined;
  return allowsRows(useCan(), rule, { contract_id: chosen, ...request });
}
