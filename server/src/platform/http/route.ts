import type { Readable } from 'node:stream';
import type { DataEndpoint, Endpoint, OutputOf, ParsedInputOf } from '@precinct/shared-api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Session } from '../auth/sessions';
import type { Context, SystemContext } from '../context';

export interface Download {
  name: string;
  contentType: string;
  body: Readable | Buffer;
  /** Shown in the browser instead of saved. Only for types that cannot run script. */
  inline?: boolean;
}

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

interface RouteOptions {
  /**
   * A write normally runs in one transaction and honours `Idempotency-Key`. A route opts out when a failure must
   * leave a trace (a wrong guess, a refused import), or when its answer is a secret that must not be stored.
   */
  ownTransactions?: boolean;
  /** It may write many rows, so the embedded engine's statistics are refreshed afterwards. */
  writesInBulk?: boolean;
}

export const OWN_TRANSACTIONS: RouteOptions = { ownTransactions: true };

type Result<E extends Endpoint> = Promise<E extends DataEndpoint ? OutputOf<E> : Download>;

export type Route = { endpoint: Endpoint } & (
  | ({
      kind: 'guarded';
      handle: (ctx: Context, input: never, session: Session) => Promise<unknown>;
    } & RouteOptions)
  | { kind: 'public'; handle: (ctx: SystemContext, input: never, exchange: Exchange) => Promise<unknown> }
);

export function route<E extends Endpoint>(
  endpoint: E,
  handle: (ctx: Context, input: ParsedInputOf<E>, session: Session) => Result<E>,
  options?: RouteOptions,
): Route {
  if (endpoint.access === 'public')
    throw new Error(`${endpoint.path} is public, so it has no actor: use publicRoute`);
  return { kind: 'guarded', endpoint, handle, ...options };
}

/** Has no actor, and opens its own transactions. */
export function publicRoute<E extends Endpoint>(
  endpoint: E,
  handle: (ctx: SystemContext, input: ParsedInputOf<E>, exchange: Exchange) => Result<E>,
): Route {
  if (endpoint.access !== 'public') throw new Error(`${endpoint.path} has an access rule: use route`);
  return { kind: 'public', endpoint, handle };
}
