import { isZero } from '@precinct/shared-api';
import { type Journal, manualJournalsApi } from '@precinct/shared-api/ledger';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { Icon, messages, toast } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { MANUAL_JOURNALS } from '../addresses';
import { DeleteRecordButton } from '../DeleteRecordButton';
import { EditJournalDialog, ReverseJournalDialog } from './journal-dialogs';

/** What can be done to a manual journal. */
export function JournalActions({ journal }: { journal: Journal }): ReactElement {
  const { id, contract_id, posting_status, why_fixed } = journal;
  const can = useCan();
  const [dialog, setDialog] = useState<'edit' | 'reverse'>();
  const posting = useAction(manualJournalsApi.post);
  const close = (): void => setDialog(undefined);
  const isDraft = posting_status === 'Draft';
  const mayUpdate = can('general_ledger:update', { contract_id });
  const isReversible = !isDraft && journal.reversed_by_id === null && journal.reverses_id === null;
  const isPostable = isDraft && journal.lines.length > 0 && isZero(journal.difference);

  async function post(): Promise<void> {
    const result = await posting.run({ ids: [id] });
    if (result instanceof ApiFailure) return;
    if (result.skipped[0]) toast.warning(result.skipped[0].reason);
    else toast.success(messages.updated);
  }

  return (
    <>
      {!why_fixed && can('general_ledger:delete', { contract_id }) && (
        <DeleteRecordButton
          endpoint={manualJournalsApi.delete}
          id={id}
          name={journal.journal_number}
          list={MANUAL_JOURNALS}
        />
      )}
      {isReversible && can('general_ledger:create', { contract_id }) && (
        <Button icon={<Icon name="restore" />} onClick={() => setDialog('reverse')}>
          Reverse
        </Button>
      )}
      {!why_fixed && journal.reverses_id === null && mayUpdate && (
        <Button
          type={isDraft && !isPostable ? 'primary' : 'default'}
          icon={<Icon name="edit" />}
          onClick={() => setDialog('edit')}
        >
          Edit
        </Button>
      )}
      {isPostable && mayUpdate && (
        <Button type="primary" loading={posting.isRunning} onClick={() => void post()}>
          Enter in the books
        </Button>
      )}
      {dialog === 'edit' && <EditJournalDialog journal={journal} onClose={close} />}
      {dialog === 'reverse' && <ReverseJournalDialog journal={journal} onClose={close} />}
    </>
  );
}
