import type { Context } from './context';

type Handler<Payload> = (ctx: Context, payload: Payload) => Promise<void>;

export interface Subscription {
  readonly event: object;
  readonly handle: Handler<never>;
}

/** How a module reaches those that depend on it, without importing them. */
export interface DomainEvent<Payload> {
  /** Runs each subscriber in the caller's transaction. One that throws undoes the whole action. */
  publish: (ctx: Context, payload: Payload) => Promise<void>;
  subscribe: (handle: Handler<Payload>) => Subscription;
}

export function defineEvent<Payload>(): DomainEvent<Payload> {
  const event: DomainEvent<Payload> = {
    subscribe: (handle) => ({ event, handle }),
    async publish(ctx, payload) {
      for (const subscription of ctx.services.subscriptions) {
        if (subscription.event === event) await (subscription.handle as Handler<Payload>)(ctx, payload);
      }
    },
  };
  return event;
}
