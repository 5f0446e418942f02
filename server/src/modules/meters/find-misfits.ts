import { canFollow, type Register } from './used-between';

export interface Misfit<Reading> {
  reading: Reading;
  /** The one that it cannot stand beside. */
  neighbour: Reading;
  isTooHigh: boolean;
}

/**
 * The new readings to leave out, so that the rest of a meter's readings, oldest first, can each follow the one
 * before. One mistyped high reading is blamed itself, and not all the right ones after it.
 */
export function findMisfits<Reading extends Register>(
  readings: Reading[],
  isNew: (reading: Reading) => boolean,
): Misfit<Reading>[] {
  const kept: Reading[] = [];
  const misfits: Misfit<Reading>[] = [];

  function isSpike(last: Reading, reading: Reading, next?: Reading): boolean {
    const earlier = kept.at(-2);
    return (
      earlier !== undefined && canFollow(earlier, reading) && next !== undefined && !canFollow(last, next)
    );
  }

  readings.forEach((reading, at) => {
    for (let last = kept.at(-1); last && !canFollow(last, reading); last = kept.at(-1)) {
      const isLastToBlame = isNew(last) && (!isNew(reading) || isSpike(last, reading, readings[at + 1]));
      if (!isLastToBlame && !isNew(reading)) break;
      if (!isLastToBlame) return void misfits.push({ reading, neighbour: last, isTooHigh: false });
      misfits.push({ reading: last, neighbour: reading, isTooHigh: true });
      kept.pop();
    }
    kept.push(reading);
  });
  return misfits;
}
