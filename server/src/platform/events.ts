import type { Context, SystemContext } from './context';

type Handler<Payload, Of = Context> = (ctx: Of, payload: Payload) => Promise<void>;

export interface Subscription {
  readonly event: object;
  readonly handle: Handler<never, never>;
}

/** How a module reaches those that depend on it, without importing them. */
export interface DomainEvent<Payload, Of = Context> {
  /** Runs each subscriber in the caller's transaction. One that throws undoes the whole action. */
  publish: (ctx: Of, payload: Payload) => Promise<void>;
  subscribe: (handle: Handler<Payload, Of>) => Subscription;
}

/** One that can happen with nobody signed in is defined over `SystemContext`. */
export function defineEvent<Payload, Of extends SystemContext = Context>(): DomainEvent<Payload, Of> {
  const event: DomainEvent<Payload, Of> = {
    subscribe: (handle) => ({ event, handle }),
    async publish(ctx, payload) {
      for (const subscription of ctx.services.subscriptions) {
        if (subscription.event === event) await (subscription.handle as Handler<Payload, Of>)(ctx, payload);
      }
    },
  };
  return event;
}
