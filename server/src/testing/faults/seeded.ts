import { createHash } from 'node:crypto';

/** Answers a whole number from 0 to just under the limit. */
export type Random = (limit: number) => number;

export function seeded(seed: string): Random {
  let count = 0;
  return (limit) => createHash('sha256').update(`${seed} ${++count}`).digest().readUInt32BE() % limit;
}
