import { addDays, anyOf, datesBetween, equals } from '@precinct/shared-api';
import { doneJobStatuses, openJobStatuses, type RunsheetCalendar } from '@precinct/shared-api/jobs';
import { formatDate, formatMonth } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CalendarSlot } from './CalendarSlot';
import { weekdayName } from './weekdays';

type Period = RunsheetCalendar['slots'][number];

/** Read from the period itself, because the last answer stays in view while another length loads. */
function headingOf({ from, to }: Period): string[] {
  const day = formatDate(from).slice(0, 6);
  if (from === to) return [weekdayName(from), day];
  return to === addDays(from, 6) ? ['Week of', day] : formatMonth(from).split(' ').reverse();
}

interface CalendarTableProps {
  calendar: RunsheetCalendar;
  heading: string;
  today: string;
  programmeId?: number;
}

export function CalendarTable({ calendar, heading, today, programmeId }: CalendarTableProps): ReactElement {
  const { slots, totals, equipmentItems, propertyItems = [], jobItems } = calendar;
  const cells = new Map(jobItems.map((jobs) => [`${jobs.subject_id}/${jobs.slot}`, jobs]));
  const isNow = ({ from, to }: Period): boolean => from <= today && today <= to;
  const shown = {
    job_status: anyOf([...openJobStatuses, ...doneJobStatuses, 'Expired']),
    ...(programmeId && { maintenance_id: equals(programmeId) }),
  };
  return (
    <table className="figures">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          {slots.map((slot) => (
            <th key={slot.from} scope="col" aria-current={isNow(slot) ? 'date' : undefined}>
              <small>{headingOf(slot)[0]}</small> {headingOf(slot)[1]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(equipmentItems ?? propertyItems).map(({ id, name, detail }) => (
          <tr key={id}>
            <th scope="row" title={[name, detail].filter(Boolean).join('\n')}>
              {name} <small>{detail}</small>
            </th>
            {slots.map((slot, index) => {
              const jobs = cells.get(`${id}/${index}`);
              const filter = {
                ...shown,
                [equipmentItems ? 'equipment_id' : 'property_id']: equals(id),
                planned_date: datesBetween(slot.from, slot.to),
              };
              return (
                <td key={slot.from} className={isNow(slot) ? 'is-now' : undefined}>
                  {jobs && <CalendarSlot jobs={jobs} filter={filter} />}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Jobs in all</th>
          {slots.map(({ from }, index) => (
            <td key={from}>{totals[index]?.toLocaleString('en')}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
