import { formatNumber } from '@precinct/shared-api';
import type { ReadingKind } from '@precinct/shared-api/meters';
import Big from 'big.js';

/** What a reading says of its meter's register. */
export interface Register {
  value: string;
  kind: ReadingKind;
  rollover_digits: number | null;
  removed_value: string | null;
  start_value: string | null;
}

/** What the meter that gave the reading before showed last. After a swap, that is the old one. */
const lastShown = ({ value, removed_value }: Register): string => removed_value ?? value;

/** A reading marked as a rollover only wraps while it is the lower, because another may be put in before it. */
export function usedBetween(before: Register, reading: Register): Big {
  const onOldMeter = new Big(lastShown(reading)).minus(before.value);
  if (reading.start_value !== null) return onOldMeter.plus(reading.value).minus(reading.start_value);
  const hasWrapped = reading.rollover_digits !== null && onOldMeter.lt(0);
  return hasWrapped ? onOldMeter.plus(new Big(10).pow(reading.rollover_digits ?? 0)) : onOldMeter;
}

export function canFollow(before: Register, reading: Register): boolean {
  return reading.kind === 'Rollover'
    ? usedBetween(before, reading).gte(0)
    : new Big(lastShown(reading)).gte(before.value);
}

export function tooLow(before: Register, reading: Register, when: string): string {
  const advice = reading.kind === 'Normal' ? '. If the meter rolled over or was swapped, mark it so' : '';
  return `${formatNumber(lastShown(reading))} is lower than the reading before it, ${formatNumber(before.value)} on ${when}${advice}`;
}

export function tooHigh(reading: Register, after: Register, when: string): string {
  return `${formatNumber(reading.value)} is higher than the reading after it, ${formatNumber(lastShown(after))} on ${when}`;
}
