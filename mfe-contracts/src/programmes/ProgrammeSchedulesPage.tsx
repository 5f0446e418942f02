import type { ReactElement } from 'react';
import { ProgrammeScheduleFrame } from './ProgrammeScheduleFrame';

export default function ProgrammeSchedulesPage(): ReactElement {
  return <ProgrammeScheduleFrame view="schedules" />;
}
