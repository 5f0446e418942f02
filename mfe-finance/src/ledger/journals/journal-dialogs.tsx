import { type Journal, manualJournalsApi } from '@precinct/shared-api/ledger';
import { DateInput, fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { journalAddress } from '../addresses';
import { useToday } from '../../documents/use-today';
import { JournalFields } from './JournalFields';

interface JournalDialogProps {
  journal: Journal;
  onClose: () => void;
}

export function EditJournalDialog({ journal, onClose }: JournalDialogProps): ReactElement {
  const { id, version, contract_id, document_date, description, reference } = journal;
  const initial = {
    id,
    version,
    contract_id,
    document_date,
    description,
    reference,
    posting_status: journal.posting_status === 'Draft' ? ('Draft' as const) : ('Pending' as const),
    lines: journal.lines.map((line) => ({
      account_id: line.account_id,
      description: line.description === description ? null : line.description,
      fm_code_id: line.fm_code_id,
      debit: line.debit,
      credit: line.credit,
    })),
  };
  return (
    <FormDialog
      title={`Edit ${journal.journal_number}`}
      width={1000}
      endpoint={manualJournalsApi.update}
      initial={initial}
      success={messages.updated}
      onClose={onClose}
    >
      <JournalFields isSaved />
    </FormDialog>
  );
}

const Field = fieldsOf(manualJournalsApi.reverse);

export function ReverseJournalDialog({ journal, onClose }: JournalDialogProps): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  return (
    <FormDialog
      title={`Reverse ${journal.journal_number}`}
      endpoint={manualJournalsApi.reverse}
      initial={{ id: journal.id, posting_date: today < journal.posting_date ? journal.posting_date : today }}
      submitLabel="Reverse"
      success={messages.added}
      onClose={onClose}
      onSaved={(reversal) => void navigate(journalAddress(reversal))}
    >
      <Field
        name="posting_date"
        label="Posting date"
        required
        hint="A new journal on this date swaps every debit and credit."
      >
        <DateInput />
      </Field>
      <Field name="remark" label="Reason" required>
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
