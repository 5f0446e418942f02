import type { ExportSchedule } from '@precinct/shared-api/ledger';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const formatHour = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

export function describeSchedule({ frequency, run_day, run_hour }: ExportSchedule): string {
  const at = `at ${formatHour(run_hour)}`;
  return {
    Off: 'Off',
    Daily: `Daily ${at}`,
    Weekly: `Every ${WEEKDAYS[run_day - 1]} ${at}`,
    Monthly: `Monthly on day ${run_day} ${at}`,
  }[frequency];
}
