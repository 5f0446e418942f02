import { equals } from '@precinct/shared-api';
import { agedPayablesApi, type AgedRow } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import type { ListColumn } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { entriesAddress } from '../entries/entries-address';
import { sourceAddress } from '../source-address';
import { ReportList } from './ReportList';
import { ReportPage } from './ReportPage';
import { useReportDates } from './use-report-dates';

const AMOUNTS = ['not_due', 'days_30', 'days_60', 'days_90', 'older', 'balance'] as const;

const columns: ListColumn<AgedRow>[] = [
  { key: 'item_number', width: 140 },
  { key: 'pay_to_name', width: 160, grow: true },
  { key: 'due_date', width: 114 },
  ...AMOUNTS.map((key) => ({ key, width: 110 })),
];

export default function AgedPayablesPage(): ReactElement {
  const { as_at } = useReportDates();
  const can = useCan();
  return (
    <ReportPage
      title="Aged payables"
      subtitle="What was open on the day, by how long it was overdue. What a payee owes is in brackets."
      dates={['as_at']}
    >
      {(scope) => (
        <ReportList
          name="aged-payables"
          report={agedPayablesApi}
          params={{ ...scope, as_at }}
          columns={columns}
          totals={AMOUNTS}
          link={(row) =>
            sourceAddress(can, { type: row.item_type, id: row.document_id }) ??
            entriesAddress(scope.company_id, { document_number: equals(row.item_number) })
          }
          empty="Nothing was owed on that day."
        />
      )}
    </ReportPage>
  );
}
