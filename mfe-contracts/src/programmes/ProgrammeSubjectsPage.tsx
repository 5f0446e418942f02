import type { ReactElement } from 'react';
import { ProgrammeScheduleFrame } from './ProgrammeScheduleFrame';

export default function ProgrammeSubjectsPage(): ReactElement {
  return <ProgrammeScheduleFrame view="subjects" />;
}
