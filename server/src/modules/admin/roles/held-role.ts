import { permissionsInForce } from '@precinct/shared-api';
import { sql } from 'kysely';
import { type Actor, holds } from '../../../platform';

/** A role's permissions at the place where a duty gives them. */
export interface HeldRole {
  contract_id: number;
  lft: string | null;
  permissions: string[];
}

/** For a query on `roles`. */
export const PERMISSIONS = sql<
  string[]
>`array(select permission from role_permissions where role_id = roles.id order by 1)`;

/** Nobody gives or takes away more than they hold themselves. */
export function holdsAll(actor: Actor, { contract_id, lft, permissions }: HeldRole): boolean {
  return permissionsInForce(permissions).every((one) =>
    holds(actor, one, { contract_id, lft: lft ?? undefined }),
  );
}
