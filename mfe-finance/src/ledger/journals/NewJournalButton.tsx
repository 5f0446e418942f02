import { manualJournalsApi } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { FormDialog, Icon, messages } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { journalAddress } from '../addresses';
import { useToday } from '../../documents/use-today';
import { BLANK_LINE } from './journal-lines';
import { JournalFields } from './JournalFields';

export function NewJournalButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  const today = useToday();
  if (!useCan()('general_ledger:create')) return null;
  return (
    <>
      <Button type="primary" icon={<Icon name="add" />} onClick={() => setOpen(true)}>
        New journal
      </Button>
      {isOpen && (
        <FormDialog
          title="New journal"
          width={1000}
          endpoint={manualJournalsApi.create}
          initial={{ document_date: today, lines: [BLANK_LINE, BLANK_LINE] }}
          submitLabel="Save as Draft"
          success={messages.added}
          onClose={() => setOpen(false)}
          onSaved={(journal) => void navigate(journalAddress(journal))}
        >
          <JournalFields />
        </FormDialog>
      )}
    </>
  );
}
