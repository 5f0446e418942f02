import { equals } from '@precinct/shared-api';
import { assessmentsApi, assessmentStatuses } from '@precinct/shared-api/assessment';
import { useApi } from '@precinct/shared-auth';
import { formatMonth, formatNumber, LinesTable, Loaded, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { REPORT } from '../addresses';

export function MonthList({ schemeId }: { schemeId: number }): ReactElement {
  return (
    <Section title="Months">
      <Loaded query={useApi(assessmentsApi.list, { filter: { scheme_id: equals(schemeId) }, limit: -1 })}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty="A month is listed here, and takes attachments, once something is entered for it."
            columns={[
              {
                key: 'month',
                label: 'Month',
                render: ({ month }) => (
                  <Link to={`${REPORT}?scheme=${schemeId}&month=${month}`}>{formatMonth(month)}</Link>
                ),
              },
              {
                key: 'status',
                label: 'Status',
                render: ({ status }) => <StatusTag status={status} tones={assessmentStatuses} />,
              },
              { key: 'finalised_by_name', label: 'Finalised by' },
              {
                key: 'score',
                label: 'Final score',
                kind: 'number',
                render: ({ score }) => formatNumber(score),
              },
              { key: 'total_deduction', label: 'Deducted', kind: 'money' },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
