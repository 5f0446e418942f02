import { weekdayOf } from '@precinct/shared-api';

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as const;

export const weekdayName = (date: string): string => WEEKDAYS[weekdayOf(date) - 1] ?? '';
