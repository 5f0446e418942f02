import type { SystemContext } from '../context';
import { instantOf } from '../db/expressions';
import { refuse } from '../errors';

/** A browser's clock may be a little ahead. */
const SLACK_MS = 60_000;

/** When something happened: a `field.moment` that is not in the future, or else now. */
export function pastMoment(
  { now }: SystemContext,
  moment: string | null,
  timeZone: string,
  field: string,
): string {
  const time = moment === null ? now : instantOf(moment, timeZone, field);
  if (time.getTime() > now.getTime() + SLACK_MS) refuse('Enter a time that is not in the future', field);
  return (time > now ? now : time).toISOString();
}
