import type { Endpoint, InputOf } from '@precinct/shared-api';
import type { Client } from '../client';
import type { World } from './world';

/** Three users with every permission, whose duty does not reach the world's records. */
export const strangers = ['otherContract', 'rivalSupplier', 'otherSubtree'] as const;
export type Stranger = (typeof strangers)[number];

/**
 * A refusal, an answer without the sample's `shows` text, or one that rightly has it. A write that lies within
 * the stranger's own scope is `'allowed'`, and is not tried.
 */
type Outcome = 404 | 422 | 'hidden' | 'shared' | 'allowed';

export interface Sample<E extends Endpoint = Endpoint> {
  endpoint: E;
  /** What each stranger gets. `'none'` is for calls about the caller or the installation. */
  scope: Record<Stranger, Outcome> | 'none';
  /** Called once, so it may make a record for the call to use up. */
  input?: (world: World, caller: Client) => InputOf<E> | Promise<InputOf<E>>;
  /** For a call that needs a service which the sweep lacks: the words of the refusal that the entitled user gets. */
  endsIn?: string;
  /** Text in the entitled user's answer. */
  shows?: string;
  /** By default a user with every permission on the contract, or the super user where one is needed. */
  caller?: (world: World) => Client | Promise<Client>;
}

export function sample<E extends Endpoint>(endpoint: E, details: Omit<Sample<E>, 'endpoint'>): Sample {
  return { endpoint, ...details };
}

const all = (outcome: Outcome) => ({ otherContract: outcome, rivalSupplier: outcome, otherSubtree: outcome });
export const notFound = all(404);
export const hidden = all('hidden');
/** Whoever has a duty on a contract may see this, whatever their subtree or company. */
export const anyDuty = { otherContract: 404, rivalSupplier: 'shared', otherSubtree: 'shared' } as const;
/** Changing it takes a duty on the whole contract. */
export const wholeContract = { ...notFound, otherSubtree: 422 } as const;
/** As that, where a supplier may know the contract that the input names. */
export const staffOnly = { ...wholeContract, rivalSupplier: 422 } as const;
