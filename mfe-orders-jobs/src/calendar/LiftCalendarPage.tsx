import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { JobCalendar } from './JobCalendar';

export default function LiftCalendarPage(): ReactElement {
  return (
    <Page title="Lift calendar">
      <JobCalendar ofLifts />
    </Page>
  );
}
