import { type BankTransaction, transactionsApi } from '@precinct/shared-api/bank';
import { type ListColumn, ListScreen } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { MatchedTo } from '../MatchedTo';
import { MatchDialog } from './MatchDialog';
import { TransactionsFrame } from './TransactionsFrame';

const columns: ListColumn<BankTransaction>[] = [
  { key: 'booking_date', width: 116 },
  { key: 'status', width: 116 },
  { key: 'counterparty', width: 170, grow: true },
  { key: 'reference', width: 150 },
  { key: 'text', width: 190, grow: true },
  { key: 'matched_to', width: 160, render: (row) => <MatchedTo of={row} /> },
  { key: 'amount', width: 120 },
];

export default function TransactionsPage(): ReactElement {
  const [line, setLine] = useState<BankTransaction>();
  return (
    <TransactionsFrame title="Bank transactions">
      <ListScreen
        name="uob-transactions"
        list={transactionsApi.list}
        export={transactionsApi.export}
        columns={columns}
        onOpen={setLine}
        empty="Import a camt.053 statement. Its lines are matched to vouchers and PayNow codes."
      />
      {line && <MatchDialog line={line} onClose={() => setLine(undefined)} />}
    </TransactionsFrame>
  );
}
