import { endOfMonth, isZero, subtractMoney } from '@precinct/shared-api';
import { financeDocuments } from '@precinct/shared-api/finance';
import { booksApi, type MonthEndCheck } from '@precinct/shared-api/ledger';
import { chooseContract, useApi, useCan } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  formatMoney,
  LinesTable,
  listAddress,
  Loaded,
  Section,
  StatusTag,
} from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AGED_PAYABLES } from '../addresses';

const TONES = { Clear: 'success', 'To do': 'warning', Agree: 'success', Differ: 'danger' } as const;

function CheckLink({ check: { address, filter, label } }: { check: MonthEndCheck }): ReactNode {
  const can = useCan();
  const needed = Object.values(financeDocuments).find((document) => document.address === address)?.permission;
  if (needed && !can(needed)) return label;
  // The count is the whole company's, so the header's contract must not narrow its list.
  return (
    <Link to={listAddress(address, filter)} onClick={() => chooseContract(null)}>
      {label}
    </Link>
  );
}

export function MonthChecks(input: { company_id: number; month: string }): ReactElement {
  const lastDay = endOfMonth(input.month);
  const reportQuery = `company=${input.company_id}&as_at=${lastDay}`;
  return (
    <Loaded query={useApi(booksApi.monthEnd, input)}>
      {({ checks, payables_balance, open_documents }) => {
        const difference = subtractMoney(payables_balance, open_documents);
        return (
          <>
            <Section
              title="Checks"
              hint={`What is still open, dated up to ${formatDate(lastDay)}.`}
              actions={<Link to={`/v2/delivered-not-billed?${reportQuery}`}>Work to accrue</Link>}
            >
              <LinesTable
                lines={checks}
                columns={[
                  { key: 'label', label: 'Check', render: (check) => <CheckLink check={check} /> },
                  { key: 'value', label: 'Count', kind: 'number', width: 90 },
                  {
                    key: 'address',
                    label: 'State',
                    width: 100,
                    render: ({ value }) => (
                      <StatusTag status={isZero(value) ? 'Clear' : 'To do'} tones={TONES} />
                    ),
                  },
                ]}
              />
            </Section>
            <Section
              title="Payables against open documents"
              hint="Both as they stand today, whichever month is chosen."
              actions={<Link to={`${AGED_PAYABLES}?${reportQuery}`}>Aged payables at month end</Link>}
            >
              <Facts
                items={{
                  'Payables in the ledger': formatMoney(payables_balance),
                  'Open documents': formatMoney(open_documents),
                  Difference: (
                    <>
                      {formatMoney(difference)}{' '}
                      <StatusTag status={isZero(difference) ? 'Agree' : 'Differ'} tones={TONES} />
                    </>
                  ),
                }}
              />
            </Section>
          </>
        );
      }}
    </Loaded>
  );
}
