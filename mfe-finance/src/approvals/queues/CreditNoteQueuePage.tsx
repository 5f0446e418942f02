import { creditNotesApi } from '@precinct/shared-api/finance';
import type { ReactElement } from 'react';
import { ApprovalQueue } from './ApprovalQueue';
import { noteColumns } from './queue-columns';

export default function CreditNoteQueuePage(): ReactElement {
  return (
    <ApprovalQueue
      title="Credit note approvals"
      name="credit-note-approvals"
      resource={creditNotesApi}
      params={(approval) => ({ approval })}
      columns={noteColumns}
    />
  );
}
