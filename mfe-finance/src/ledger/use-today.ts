import { wallClock } from '@precinct/shared-api';
import { useProfile } from '@precinct/shared-auth';
import { useState } from 'react';

export function useToday(): string {
  const { time_zone } = useProfile();
  const [today] = useState(() => wallClock(new Date(), time_zone).date);
  return today;
}
