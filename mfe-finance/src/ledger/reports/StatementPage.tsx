import { addDays, equals } from '@precinct/shared-api';
import { payeesApi, payeeTypes } from '@precinct/shared-api/finance';
import { statementApi, type StatementRow } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { ChoiceInput, listAddress, type ListColumn, Picker, useAddressValues } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AGED_PAYABLES, journalAddress } from '../addresses';
import { Choice } from '../Choice';
import { sourceAddress } from '../source-address';
import { ReportList } from './ReportList';
import { ReportPage, type ReportScope } from './ReportPage';
import { useReportDates } from './use-report-dates';

const columns: ListColumn<StatementRow>[] = [
  { key: 'posting_date', width: 114 },
  { key: 'source_type', width: 104 },
  { key: 'document_number', width: 144 },
  { key: 'reference', width: 134 },
  { key: 'description', width: 180, grow: true },
  { key: 'charged', width: 120 },
  { key: 'settled', width: 136 },
  { key: 'running_balance', width: 120 },
];

export default function StatementPage(): ReactElement {
  const address = useAddressValues();
  const can = useCan();
  const { from, to } = useReportDates();
  const pay_to_type = payeeTypes.find((type) => type === address.text('payee_type')) ?? 'Supplier';
  const pay_to_id = address.whole('payee');

  function broughtForward({ company_id, contract_id }: ReportScope, payee: number): string {
    const aged = listAddress(AGED_PAYABLES, { pay_to_type: equals(pay_to_type), pay_to_id: equals(payee) });
    return `${aged}&company=${company_id}&contract=${contract_id ?? ''}&as_at=${addDays(from, -1)}`;
  }

  return (
    <ReportPage
      title="Supplier statement"
      subtitle="What a payee charged and was paid, to compare with their own statement."
      dates={['from', 'to']}
      choices={(scope) => (
        <>
          <Choice label="Payee type" short>
            <ChoiceInput
              aria-label="Payee type"
              choices={payeeTypes}
              value={pay_to_type}
              onChange={(payee_type) => address.set({ payee_type, payee: null })}
            />
          </Choice>
          <Choice label="Payee">
            <Picker
              key={pay_to_type}
              aria-label="Payee"
              lookup={payeesApi.search}
              params={{ ...scope, pay_to_type }}
              value={pay_to_id}
              onChange={(payee) => address.set({ payee })}
            />
          </Choice>
        </>
      )}
    >
      {(scope) =>
        pay_to_id ? (
          <ReportList
            name="supplier-statement"
            report={statementApi}
            params={{ ...scope, from, to, pay_to_type, pay_to_id }}
            columns={columns}
            totals={['charged', 'settled']}
            link={(row) =>
              row.id === 0
                ? broughtForward(scope, pay_to_id)
                : (sourceAddress(can, { type: row.source_type, id: row.document_id }) ?? journalAddress(row))
            }
            empty="Nothing was charged or paid in this period."
          />
        ) : (
          <p className="notice">Choose a payee to see their statement.</p>
        )
      }
    </ReportPage>
  );
}
