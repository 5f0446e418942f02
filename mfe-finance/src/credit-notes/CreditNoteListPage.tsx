import { creditNoteMoves, type CreditNoteRow, creditNotesApi } from '@precinct/shared-api/finance';
import { DeleteAction, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CREDIT_NOTES, under } from '../addresses';
import { MoveMenu } from '../documents/moves/MoveMenu';
import { NewDocument } from '../documents/NewDocument';
import { CreditNoteDialog } from './CreditNoteDialog';

const columns: ListColumn<CreditNoteRow>[] = [
  { key: 'doc_no', width: 140 },
  { key: 'status', width: 140 },
  { key: 'doc_date', width: 112 },
  { key: 'pay_to_name', width: 170, grow: true },
  { key: 'supplier_ref_no', width: 130 },
  { key: 'source', width: 140, grow: true },
  { key: 'total', width: 110 },
  { key: 'outstanding', width: 110 },
];

export default function CreditNoteListPage(): ReactElement {
  return (
    <Page title="Credit notes">
      <ListScreen
        name="credit-note-listing"
        list={creditNotesApi.list}
        export={creditNotesApi.export}
        columns={columns}
        link={under(CREDIT_NOTES)}
        empty="Book a supplier's credit note here, or from the invoice that it credits."
      >
        <NewDocument endpoint={creditNotesApi.create} label="New credit note">
          {(close) => <CreditNoteDialog onClose={close} />}
        </NewDocument>
        <MoveMenu endpoint={creditNotesApi.move} moves={creditNoteMoves} />
        <DeleteAction endpoint={creditNotesApi.delete} />
      </ListScreen>
    </Page>
  );
}
