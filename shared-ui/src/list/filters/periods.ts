import { addDays, addMonths, endOfMonth, startOfMonth, weekdayOf } from '@precinct/shared-api';

/** The usual periods by name, each with its first and last day. Weeks start on Monday. */
export function periodsAround(today: string): Record<string, [from: string, to: string]> {
  const monday = addDays(today, 1 - weekdayOf(today));
  const month = Number(today.slice(5, 7)) - 1;
  const months = (offset: number, count = 1): [string, string] => {
    const first = addMonths(startOfMonth(today), offset);
    return [first, endOfMonth(addMonths(first, count - 1))];
  };
  return {
    Today: [today, today],
    'This week': [monday, addDays(monday, 6)],
    'Next week': [addDays(monday, 7), addDays(monday, 13)],
    'Last month': months(-1),
    'This month': months(0),
    'Next month': months(1),
    'This quarter': months(-(month % 3), 3),
    'This year': months(-month, 12),
  };
}
