import { datesBetween, equals } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { type BalanceRow, trialBalanceApi } from '@precinct/shared-api/ledger';
import { useApi } from '@precinct/shared-auth';
import type { ListColumn } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { entriesAddress } from '../entries/entries-address';
import { ReportList } from './ReportList';
import { ReportPage, type ReportScope } from './ReportPage';
import { useReportDates } from './use-report-dates';

const columns: ListColumn<BalanceRow>[] = [
  { key: 'gl_code', width: 110 },
  { key: 'name', width: 240, grow: true },
  { key: 'opening', width: 150 },
  { key: 'debit', width: 150 },
  { key: 'credit', width: 150 },
  { key: 'closing', width: 150 },
];

function TrialBalance({ company_id, contract_id }: ReportScope): ReactElement {
  const { from, to } = useReportDates();
  // A list's address cannot hold a contract's id, so the link names it.
  const contract = useApi(contractLookups.contracts, contract_id ? { id: contract_id } : null).data?.items[0];
  return (
    <ReportList
      name="trial-balance"
      report={trialBalanceApi}
      params={{ company_id, contract_id, from, to }}
      columns={columns}
      totals={['opening', 'debit', 'credit', 'closing']}
      link={({ gl_code }) =>
        entriesAddress(company_id, {
          gl_code: equals(gl_code),
          posting_date: datesBetween(from, to),
          ...(contract && { contract_name: equals(contract.name) }),
        })
      }
      empty="Nothing was posted up to the end of this period."
    />
  );
}

export default function TrialBalancePage(): ReactElement {
  return (
    <ReportPage
      title="Trial balance"
      subtitle="A balance is debit less credit, so one in brackets is a credit."
      dates={['from', 'to']}
    >
      {(scope) => <TrialBalance {...scope} />}
    </ReportPage>
  );
}
