import {
  type Holiday,
  holidaysApi,
  MASTERS,
  type OperatingHours,
  operatingHoursApi,
} from '@precinct/shared-api/contracts';
import {
  ColumnLayout,
  DateInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  ResourceList,
  Section,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { OFFICE_WEEK, WeekInput } from './WeekInput';

const hoursColumns: ListColumn<OperatingHours>[] = [
  { key: 'name', width: 220 },
  { key: 'summary', width: 360, grow: true },
  { key: 'closed_on_holidays', width: 170 },
];
const holidayColumns: ListColumn<Holiday>[] = [
  { key: 'date', width: 220 },
  { key: 'name', width: 360, grow: true },
];
const origin = { key: 'is_master', width: 100 } as const;
const mixedHoursColumns = [...hoursColumns, origin];
const mixedHolidayColumns = [...holidayColumns, origin];

const HoursField = fieldsOf(operatingHoursApi.create);
const HolidayField = fieldsOf(holidaysApi.create);

/** A contract's own hours and holidays among the master ones, or without a contract, those alone. */
export function HoursAndHolidays({ contract_id }: { contract_id?: number }): ReactElement {
  const params = contract_id ? { contract_id, with_masters: true } : MASTERS;
  return (
    <ColumnLayout>
      <Section
        title="Weekly hours"
        hint="An SLA's clock runs only during the hours that it names. Every contract can use the master hours."
      >
        <ResourceList
          embedded
          name={contract_id ? 'client-contract-hours' : 'master-hours'}
          resource={operatingHoursApi}
          params={params}
          columns={contract_id ? mixedHoursColumns : hoursColumns}
          empty="Without any, SLAs count round the clock."
          newLabel="New hours"
          dialogWidth={720}
          initial={{ contract_id, closed_on_holidays: true, periods: OFFICE_WEEK }}
          fields={(hours) => (
            <>
              <HoursField
                name="name"
                label="Name"
                required
                hint={
                  hours?.is_master &&
                  'These are master hours: a change affects every contract that uses them.'
                }
              />
              <HoursField
                name="periods"
                label="Hours"
                required="Give the hours of at least one day"
                hint="For a night shift, end one day at 24:00 and start the next at 00:00."
              >
                <WeekInput />
              </HoursField>
              <HoursField name="closed_on_holidays" label="Closed on holidays" checkbox />
            </>
          )}
        />
      </Section>
      <Section
        title={contract_id ? 'Holidays' : 'Public holidays'}
        hint={
          contract_id
            ? "The master rows are the public holidays. Add this contract's own closed days."
            : 'These hold on every contract.'
        }
      >
        <ResourceList
          embedded
          name={contract_id ? 'client-contract-holidays' : 'public-holidays'}
          resource={holidaysApi}
          import={holidaysApi.import}
          params={params}
          columns={contract_id ? mixedHolidayColumns : holidayColumns}
          empty="Add one, or import a CSV file from the Settings menu."
          initial={{ contract_id }}
          fields={() => (
            <FieldRow>
              <HolidayField name="date" label="Date" required>
                <DateInput />
              </HolidayField>
              <HolidayField name="name" label="Holiday" required />
            </FieldRow>
          )}
        />
      </Section>
    </ColumnLayout>
  );
}
