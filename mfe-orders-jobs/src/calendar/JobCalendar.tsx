import './calendar.css';
import { CALENDAR_ROWS, calendarApi } from '@precinct/shared-api/jobs';
import { useApi, useSession } from '@precinct/shared-auth';
import { formatCount, formatDate, Loaded } from '@precinct/shared-ui';
import { Button, Pagination } from 'antd';
import type { ReactElement } from 'react';
import { CalendarTable } from './CalendarTable';
import { CalendarToolbar } from './CalendarToolbar';
import { useCalendarView } from './use-calendar-view';

const ROWS = {
  equipment: { heading: 'Equipment', noun: ['asset', 'assets'] },
  property: { heading: 'Property', noun: ['place', 'places'] },
  lifts: { heading: 'Lift', noun: ['lift', 'lifts'] },
} as const;

export function JobCalendar({ ofLifts = false }: { ofLifts?: boolean }): ReactElement {
  const controller = useCalendarView();
  const { input, today, change } = controller;
  const kind = ofLifts ? 'lifts' : controller.by;
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  const query = useApi(calendarApi[kind], { ...input, contract_id }, { keepPrevious: true });
  return (
    <div className="job-calendar" aria-busy={query.isFetching}>
      <CalendarToolbar {...controller} ofLifts={ofLifts} />
      <Loaded query={query}>
        {(calendar) => (
          <>
            <div className="job-calendar-rows" role="region" aria-label="Calendar" tabIndex={0}>
              <CalendarTable
                calendar={calendar}
                heading={ROWS[kind].heading}
                today={today}
                programmeId={input.maintenance_id}
              />
              {calendar.total === 0 && (
                <div className="notice">
                  {input.page > 1 ? (
                    <Button onClick={() => change({})}>Back to the first page</Button>
                  ) : (
                    'No job is planned in this period. Try other dates or filters, or generate the jobs of a schedule.'
                  )}
                </div>
              )}
            </div>
            <div className="job-calendar-footer">
              <span className="soft" role="status">
                {formatCount(calendar.total, ROWS[kind].noun)} with jobs from{' '}
                {formatDate(calendar.slots[0]?.from)} to {formatDate(calendar.slots.at(-1)?.to)}
              </span>
              <Pagination
                size="small"
                hideOnSinglePage
                showSizeChanger={false}
                pageSize={CALENDAR_ROWS}
                total={calendar.total}
                current={input.page}
                onChange={(page) => change({ page })}
              />
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}
