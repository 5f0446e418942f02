import { useCan, useSession } from '@precinct/shared-auth';
import type { Visitor } from './guard';

/** Each value has its own selector, or the refresh of the session on a navigation would draw the whole page again. */
export function useVisitor(): Visitor {
  return {
    stage: useSession(({ stage }) => stage),
    leftByChoice: useSession(({ leftByChoice }) => leftByChoice),
    isSupplier: useSession(({ profile }) => profile?.organization.is_supplier ?? false),
    can: useCan(),
  };
}
