import type { Action } from '@precinct/shared-api';
import type { Can } from '@precinct/shared-auth';

/** Without a contract, the route is a template. */
export interface RouteOwner {
  contract_id?: number | null;
  supplier_contract_id?: number | null;
}

/** Templates, contracts and supplier contracts each have a permission of their own. */
export function allowsRoutes(
  can: Can,
  action: Action,
  { contract_id, supplier_contract_id }: RouteOwner,
): boolean {
  if (!contract_id) return can(`approval_template:${action}`);
  const module = supplier_contract_id ? 'supplier_contract_approval' : 'approval';
  return can(`${module}:${action}`, { contract_id, anywhere: action === 'read' });
}
