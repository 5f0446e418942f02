import { offsetsApi } from '@precinct/shared-api/finance';
import type { ReactElement } from 'react';
import { ApprovalQueue } from './ApprovalQueue';
import { noteColumns } from './queue-columns';

export default function OffsetQueuePage(): ReactElement {
  return (
    <ApprovalQueue
      title="Offset approvals"
      name="offset-approvals"
      resource={offsetsApi}
      params={(approval) => ({ approval })}
      columns={noteColumns}
    />
  );
}
