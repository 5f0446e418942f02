import type { ScheduleRow } from '@precinct/shared-api/jobs';

export interface ChosenSchedules {
  /** All of one contract. */
  schedules: [ScheduleRow, ...ScheduleRow[]];
  onClose: () => void;
  onDone?: () => void;
}
