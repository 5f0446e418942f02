import { wallClock } from '@precinct/shared-api';
import { useProfile } from '@precinct/shared-auth';

/** In a record's zone, or else the user's. */
export function useToday(timeZone?: string): string {
  const { time_zone } = useProfile();
  return wallClock(new Date(), timeZone ?? time_zone).date;
}
