import { type JournalRow, manualJournalsApi } from '@precinct/shared-api/ledger';
import { BulkAction, DeleteAction, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { journalAddress } from '../addresses';
import { NewJournalButton } from './NewJournalButton';

const columns: ListColumn<JournalRow>[] = [
  { key: 'journal_number', width: 136 },
  { key: 'posting_status', width: 92 },
  { key: 'posting_date', width: 112 },
  { key: 'description', width: 200, grow: true },
  { key: 'reference', width: 110 },
  { key: 'contract_name', width: 140, grow: true },
  { key: 'reversed_by_number', width: 132 },
  { key: 'total', width: 116 },
];

export default function ManualJournalsPage(): ReactElement {
  return (
    <Page title="Manual journals">
      <ListScreen
        name="manual-journals"
        list={manualJournalsApi.list}
        export={manualJournalsApi.export}
        columns={columns}
        link={journalAddress}
        empty="Write one for an accrual or a correction."
      >
        <NewJournalButton />
        <BulkAction
          endpoint={manualJournalsApi.post}
          label="Enter in the books"
          icon="check"
          confirm="Enter these Drafts in the books? They are Pending until their export is Posted."
          success="Entered in the books"
        />
        <DeleteAction endpoint={manualJournalsApi.delete} />
      </ListScreen>
    </Page>
  );
}
