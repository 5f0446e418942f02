import { type Context, DAY, type SystemContext } from '../platform';
import type { PersonKey } from './people';
import type { Demo } from './set-up-estates';

export { HOUR } from '../platform';

/** Something that one of the demo's people does, at an instant in milliseconds. */
export interface Step {
  at: number;
  by: PersonKey;
  act: (ctx: Context) => Promise<unknown>;
}

/** Plays those that lie in the past through the real operations, in time order, so that numbers and timelines agree. */
export async function playSteps(system: SystemContext, demo: Demo, steps: Step[]): Promise<void> {
  const past = steps.filter(({ at }) => at < system.now.getTime()).sort((a, b) => a.at - b.at);
  const contexts = new Map<PersonKey, Context>();
  for (const { by, at, act } of past) {
    const ctx = contexts.get(by) ?? (await demo.as(by));
    contexts.set(by, ctx);
    await act({ ...ctx, now: new Date(at) });
  }
}

export const pick = <Item>(items: readonly Item[], index: number): Item =>
  items[index % items.length] as Item;

export const daysAgo = ({ now }: SystemContext, days: number): number => now.getTime() - days * DAY;
