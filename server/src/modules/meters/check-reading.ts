import { compareDecimals } from '@precinct/shared-api';
import type { Meter } from '@precinct/shared-api/meters';
import Big from 'big.js';
import { instantOf, refuse, type SystemContext } from '../../platform';
import type { Register } from './used-between';

/** For a device whose clock is a little fast. */
const SLACK_MS = 5 * 60_000;

export function timeOfReading({ now }: SystemContext, meter: Meter, moment: string): string {
  const time = instantOf(moment, meter.time_zone, 'timestamp');
  if (time.getTime() > now.getTime() + SLACK_MS) refuse('A reading cannot be in the future', 'timestamp');
  return time.toISOString();
}

export function checkInUse({ active, device_tag }: Meter): void {
  if (!active) refuse(`${device_tag} is inactive, and takes no new readings`, 'metering_device_id');
}

/** Checks what was read, and keeps only what a reading of its kind has. What is stored already is not held to today's digits. */
export function registerOf(
  { digits, device_tag }: Meter,
  read: Omit<Register, 'rollover_digits'>,
  before?: Register,
): Register {
  const { value, kind, removed_value, start_value } = read;
  const isNewValue = !before || compareDecimals(before.value, value) !== 0;
  if (digits && isNewValue && new Big(value).gte(new Big(10).pow(digits)))
    refuse(`${device_tag} shows only ${digits} digits`, 'value');
  const plain = { value, kind, rollover_digits: null, removed_value: null, start_value: null };
  if (kind === 'Normal') return plain;
  if (kind === 'Rollover') {
    const rollover_digits =
      before?.rollover_digits ?? digits ?? refuse(`Set how many digits ${device_tag} has first`, 'kind');
    return { ...plain, rollover_digits };
  }
  if (removed_value === null) refuse('Give what the old meter showed when it was removed', 'removed_value');
  if (start_value === null) refuse('Give what the new meter started at', 'start_value');
  if (compareDecimals(value, start_value) < 0)
    refuse('The reading cannot be below what the new meter started at', 'value');
  return { ...plain, removed_value, start_value };
}

/** A mark on a reading that did not wrap would let a lower one be slipped in unnoticed. */
export function whyNoRollover(previous: Register | undefined, { kind, value }: Register): string | undefined {
  const isLower = previous !== undefined && compareDecimals(value, previous.value) < 0;
  return kind === 'Rollover' && !isLower ? 'A rollover must be lower than the reading before it' : undefined;
}
