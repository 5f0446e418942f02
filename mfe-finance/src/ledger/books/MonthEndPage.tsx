import { addMonths, field, startOfMonth } from '@precinct/shared-api';
import { booksApi } from '@precinct/shared-api/ledger';
import { useApi, useProfile } from '@precinct/shared-auth';
import { formatMonth, Loaded, SplitLayout, Timeline, useAddressValues } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import { Choice } from '../Choice';
import { CompanyPage } from '../CompanyPage';
import { useToday } from '../../documents/use-today';
import { MonthChecks } from './MonthChecks';
import { PeriodSection } from './PeriodSection';

const MONTHS_OFFERED = 36;

function MonthEnd({ company_id, month }: { company_id: number; month: string }): ReactElement {
  const { time_zone } = useProfile();
  return (
    <Loaded query={useApi(booksApi.get, { company_id })}>
      {(books) => (
        <SplitLayout aside={books.timeline.length > 0 && <Timeline of={{ ...books, time_zone }} />}>
          <PeriodSection books={books} month={month} />
          <MonthChecks company_id={company_id} month={month} />
        </SplitLayout>
      )}
    </Loaded>
  );
}

export default function MonthEndPage(): ReactElement {
  const address = useAddressValues();
  const thisMonth = startOfMonth(useToday());
  const month = startOfMonth(field.date.safeParse(address.text('month')).data ?? addMonths(thisMonth, -1));
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(thisMonth, -back));
  return (
    <CompanyPage
      title="Month end"
      permission="general_ledger:read"
      choices={() => (
        <Choice label="Month" short>
          <Select
            aria-label="Month"
            showSearch={{ optionFilterProp: 'label' }}
            value={month}
            options={months.map((value) => ({ value, label: formatMonth(value) }))}
            labelRender={() => formatMonth(month)}
            onChange={(chosen) => address.set({ month: chosen })}
          />
        </Choice>
      )}
    >
      {({ id }) => <MonthEnd company_id={id} month={month} />}
    </CompanyPage>
  );
}
