import { equals } from '@precinct/shared-api';
import { type BankStatement, transactionsApi } from '@precinct/shared-api/bank';
import { listAddress, type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { TransactionsFrame, useTransactionsAddress } from './TransactionsFrame';

const columns: ListColumn<BankStatement>[] = [
  { key: 'statement_number', width: 170 },
  { key: 'company_name', width: 180, grow: true },
  { key: 'closing_date', width: 116 },
  { key: 'opening_balance', width: 130 },
  { key: 'closing_balance', width: 130 },
  { key: 'line_count', width: 86 },
  { key: 'unmatched_count', width: 116 },
  { key: 'imported_by_name', width: 140 },
];

export default function StatementsPage(): ReactElement {
  const transactions = useTransactionsAddress();
  return (
    <TransactionsFrame title="Bank statements">
      <ListScreen
        name="uob-statements"
        list={transactionsApi.statements}
        columns={columns}
        link={(row) =>
          listAddress(transactions, {
            statement_number: equals(row.statement_number),
            company_name: equals(row.company_name),
          })
        }
        empty="Import a camt.053 statement from the bank."
      />
    </TransactionsFrame>
  );
}
