import { useCan, useSession } from '@precinct/shared-auth';
import type { Visitor } from './guard';

export function useVisitor(): Visitor {
  const { stage, leftByChoice, profile } = useSession((session) => session);
  return { stage, leftByChoice, isSupplier: profile?.organization.is_supplier ?? false, can: useCan() };
}
