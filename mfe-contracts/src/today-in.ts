import { wallClock } from '@precinct/shared-api';

export const todayIn = ({ time_zone }: { time_zone: string }): string =>
  wallClock(new Date(), time_zone).date;
