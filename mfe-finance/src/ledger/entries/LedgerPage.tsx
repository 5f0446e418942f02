import { ledgerApi, type LedgerEntry } from '@precinct/shared-api/ledger';
import { DeleteAction, type ListColumn, ListScreen, Page, useAddressValues } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { journalAddress } from '../addresses';
import { ExportEntriesAction } from '../export/ExportEntriesAction';
import { NewJournalButton } from '../journals/NewJournalButton';
import { ListTotals } from '../ListTotals';
import { SourceLink } from '../SourceLink';
import { OpeningImport } from './OpeningImport';

const columns: ListColumn<LedgerEntry>[] = [
  { key: 'journal_number', width: 132 },
  { key: 'posting_date', width: 110 },
  { key: 'posting_status', width: 86 },
  {
    key: 'document_number',
    width: 138,
    render: (row) => (
      <SourceLink type={row.source_type} id={row.document_id} contract_id={row.contract_id}>
        {row.document_number ?? <span className="soft">{row.source_type}</span>}
      </SourceLink>
    ),
  },
  { key: 'gl_code', width: 78 },
  { key: 'account_name', width: 130, grow: true },
  { key: 'description', width: 150, grow: true },
  { key: 'debit', width: 108 },
  { key: 'credit', width: 108 },
];

/** Naming `contract_id` keeps the header's contract from limiting the list. */
const ANY_CONTRACT = { contract_id: undefined };

export default function LedgerPage(): ReactElement {
  // A report's link says whose entries it wants, and they must add up to its figure whatever the header shows.
  const namesCompany = useAddressValues().text('filter')?.includes('"company_id"');
  return (
    <Page
      title="General ledger"
      actions={
        <>
          <OpeningImport />
          <NewJournalButton />
        </>
      }
    >
      <ListScreen
        name="finance-general-ledger"
        list={ledgerApi.list}
        export={ledgerApi.export}
        params={namesCompany ? ANY_CONTRACT : undefined}
        columns={columns}
        link={({ journal_id }) => journalAddress({ id: journal_id })}
        empty="Verifying an invoice writes the first, or you can import opening balances."
      >
        <ExportEntriesAction />
        <DeleteAction
          endpoint={ledgerApi.delete}
          confirm="Delete the whole manual journal of each selected entry?"
        />
        <ListTotals endpoint={ledgerApi.totals} of={['debit', 'credit']} />
      </ListScreen>
    </Page>
  );
}
