import { addDays, addMonths, field, wallClock } from '@precinct/shared-api';
import { calendarSlots, type CalendarView, calendarViews } from '@precinct/shared-api/jobs';
import { useProfile } from '@precinct/shared-auth';
import { type AddressChanges, useAddressValues } from '@precinct/shared-ui';

export interface CalendarController {
  by: 'equipment' | 'property';
  today: string;
  input: { view: CalendarView; date: string; maintenance_id?: number; search?: string; page: number };
  /** Any change but that of the page goes back to the first. */
  change: (changes: AddressChanges) => void;
  step: (direction: 1 | -1) => void;
}

export function useCalendarView(): CalendarController {
  const address = useAddressValues();
  const today = wallClock(new Date(), useProfile().time_zone).date;
  const view = calendarViews.find((one) => one === address.text('view')) ?? 'month';
  const date = field.date.safeParse(address.text('date')).data ?? today;
  const change = (changes: AddressChanges): void => address.set({ page: null, ...changes });
  return {
    by: address.text('by') === 'property' ? 'property' : 'equipment',
    today,
    input: {
      view,
      date,
      maintenance_id: address.whole('programme'),
      search: address.text('search')?.slice(0, 200),
      page: Math.min(address.whole('page') ?? 1, 1_000_000),
    },
    change,
    step(direction) {
      const slots = direction * calendarSlots[view];
      change({
        date: view === 'month' ? addMonths(date, slots) : addDays(date, slots * (view === 'week' ? 7 : 1)),
      });
    },
  };
}
