import type { FastifyReply } from 'fastify';
import type { SystemContext } from '../context';
import { ApiError } from '../errors';
import { addAttempts } from './throttle';
import { MINUTE } from './tokens';

/** A replica tells the others of a caller's calls once in so many, so an ordinary call costs no query. */
const MAX_UNSHARED = 100;

interface Tally {
  /** This replica's calls, and those of the others as far as it has heard. */
  calls: number;
  unshared: number;
}

export type CountCall = (ctx: SystemContext, caller: string, reply: FastifyReply) => Promise<void>;

/** Refuses a caller's calls past the limit, until the clock's minute ends. Call it outside a transaction. */
export function callCounter(): CountCall {
  let current = { end: 0, tallies: new Map<string, Tally>() };
  return async (ctx, caller, reply) => {
    const { config, log } = ctx.services;
    const [limit, now] = [config.callsPerMinute, ctx.now.getTime()];
    if (limit === 0) return;
    const end = now - (now % MINUTE) + MINUTE;
    if (end !== current.end) current = { end, tallies: new Map() };
    const tally = current.tallies.get(caller) ?? { calls: 0, unshared: 0 };
    current.tallies.set(caller, tally);

    if (tally.calls >= limit) {
      const seconds = Math.ceil((end - now) / 1000);
      reply.header('retry-after', seconds);
      throw new ApiError(
        429,
        `Make at most ${limit.toLocaleString('en')} calls a minute. Try again in ${seconds} s`,
      );
    }
    tally.calls += 1;
    tally.unshared += 1;
    if (tally.unshared < Math.min(MAX_UNSHARED, limit / 10)) return;

    const count = tally.unshared;
    tally.unshared = 0;
    try {
      const { attempts } = await addAttempts(ctx, `calls by ${caller}`, count, new Date(end).toISOString());
      tally.calls = Math.max(tally.calls, attempts + tally.unshared);
    } catch (err) {
      // A store that cannot be written, as on a full disk, can still be read.
      log.warn({ err }, 'The count of calls could not be shared');
    }
  };
}
