import { datesBetween, equals } from '@precinct/shared-api';
import type { RunsheetCalendar } from '@precinct/shared-api/jobs';
import { renderSignedIn } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { CalendarTable } from './CalendarTable';

const job = {
  subject_id: 5,
  job_id: 9,
  job_number: 'JOB-9',
  job_status: 'Due',
  maint_description: 'Pump service',
  planned_date: '2030-01-10',
} as const;
const calendar: RunsheetCalendar = {
  slots: [
    { from: '2030-01-01', to: '2030-01-31' },
    { from: '2030-02-01', to: '2030-02-28' },
  ],
  equipmentItems: [{ id: 5, name: 'PUMP-1', detail: null }],
  total: 1,
  totals: [1, 3],
  jobItems: [
    { ...job, slot: 0, type: 'Single', total: 1 },
    { ...job, slot: 1, type: 'Overlap', total: 3 },
  ],
};
const table = <CalendarTable calendar={calendar} heading="Equipment" today="2030-01-05" programmeId={2} />;

test('one job opens its page, and several open the list of that row and period', () => {
  renderSignedIn(table, { permissions: ['job_list:read'] });
  expect(screen.getByRole('link', { name: /^Due: JOB-9/ }).getAttribute('href')).toBe('/v2/job-list/9');
  const { searchParams } = new URL(screen.getByRole<HTMLAnchorElement>('link', { name: /^3 jobs/ }).href);
  expect(JSON.parse(searchParams.get('filter') ?? '')).toMatchObject({
    equipment_id: equals(5),
    maintenance_id: equals(2),
    planned_date: datesBetween('2030-02-01', '2030-02-28'),
  });
});

test('someone who may not open jobs is given no link', () => {
  renderSignedIn(table, { permissions: ['lift_inspection_scheduling:read'] });
  screen.getByRole('cell', { name: '3 jobs' });
  expect(screen.queryByRole('link')).toBeNull();
});
