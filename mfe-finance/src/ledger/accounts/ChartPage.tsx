import { equals, formatMoney } from '@precinct/shared-api';
import { type Account, chartApi } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { ImportButton, type ListColumn, ResourceList } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { CompanyPage } from '../CompanyPage';
import { entriesAddress } from '../entries/entries-address';
import { useCompanyPermission } from '../use-company-permission';
import { AccountFields } from './AccountFields';
import { StarterAccountsButton } from './StarterAccountsButton';

const INDENT_PX = 16;
const weightOf = ({ account_type }: Account): number => (account_type === 'Posting' ? 400 : 650);

function Balance({ account }: { account: Account }): ReactNode {
  const { company_id, gl_code, account_type, balance } = account;
  const opens = useCan()('general_ledger:read') && account_type === 'Posting';
  if (balance === null) return null;
  if (!opens) return <span style={{ fontWeight: weightOf(account) }}>{formatMoney(balance)}</span>;
  return <Link to={entriesAddress(company_id, { gl_code: equals(gl_code) })}>{formatMoney(balance)}</Link>;
}

const columns: ListColumn<Account>[] = [
  { key: 'gl_code', width: 100 },
  {
    key: 'name',
    width: 240,
    grow: true,
    render: (account) => (
      <span style={{ paddingLeft: account.indentation * INDENT_PX, fontWeight: weightOf(account) }}>
        {account.name}
      </span>
    ),
  },
  { key: 'account_type', width: 116 },
  { key: 'income_balance', width: 140 },
  { key: 'totalling', width: 120 },
  { key: 'direct_posting', width: 116 },
  { key: 'blocked', width: 84 },
  { key: 'balance', width: 130, render: (account) => <Balance account={account} /> },
];

function Chart({ company_id }: { company_id: number }): ReactElement {
  const mayCreate = useCompanyPermission(company_id, 'chart_of_account:create');
  return (
    <ResourceList
      name="chart-of-account"
      resource={chartApi}
      params={{ company_id }}
      columns={columns}
      initial={{
        company_id,
        account_type: 'Posting',
        income_balance: 'Income Statement',
        direct_posting: true,
        indentation: 0,
      }}
      fields={() => <AccountFields />}
      empty="Import the chart from your accounting system, or add the starter accounts."
    >
      {mayCreate && (
        <>
          <ImportButton noun="accounts" endpoints={chartApi.import} params={{ company_id }} />
          <StarterAccountsButton companyId={company_id} />
        </>
      )}
    </ResourceList>
  );
}

export default function ChartPage(): ReactElement {
  return (
    <CompanyPage title="Chart of account" permission="chart_of_account:read">
      {({ id }) => <Chart company_id={id} />}
    </CompanyPage>
  );
}
