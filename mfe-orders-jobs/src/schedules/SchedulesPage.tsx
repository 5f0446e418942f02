import { calendarApi } from '@precinct/shared-api/jobs';
import { useCan, useSession } from '@precinct/shared-auth';
import { allowsRows, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { JobCalendar } from '../calendar/JobCalendar';
import { EQUIPMENT_SCHEDULE, PLANNING, PROPERTY_SCHEDULE, SCHEDULES } from './schedule-address';
import { ScheduleList } from './ScheduleList';
import { AllSubjects } from './subjects/AllSubjects';

const CALENDAR = { label: 'Calendar', to: PLANNING, body: <JobCalendar /> };
const LISTS = [
  { label: 'Schedules', to: SCHEDULES, body: <ScheduleList /> },
  { label: 'Equipment', to: EQUIPMENT_SCHEDULE, body: <AllSubjects key="equipment" kind="equipment" /> },
  { label: 'Properties', to: PROPERTY_SCHEDULE, body: <AllSubjects key="properties" kind="properties" /> },
];

export default function SchedulesPage(): ReactElement {
  const { pathname } = useLocation();
  const contract_id = useSession((session) => session.contractId);
  const seesJobs = allowsRows(useCan(), calendarApi.equipment, { contract_id });
  const tab = LISTS.find(({ to }) => pathname.startsWith(to)) ?? CALENDAR;
  if (tab === CALENDAR && !seesJobs) return <Navigate to={SCHEDULES} replace />;
  return (
    <Page title="Schedules" tabs={seesJobs ? [CALENDAR, ...LISTS] : LISTS}>
      {tab.body}
    </Page>
  );
}
