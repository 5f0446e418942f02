import { isZero } from '@precinct/shared-api';
import { postingStatuses } from '@precinct/shared-api/finance';
import { type Journal, ledgerApi } from '@precinct/shared-api/ledger';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  formatDate,
  formatMoney,
  LinesTable,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { JournalActions } from './JournalActions';
import { JournalFacts } from './JournalFacts';
import { balanceOf } from './journal-lines';

function JournalView({ journal }: { journal: Journal }): ReactElement {
  const { id, contract_id, source_type, lines, difference } = journal;
  const can = useCan();
  const { debit, credit } = balanceOf(lines);
  return (
    <Page
      title={journal.journal_number}
      status={<StatusTag status={journal.posting_status} tones={postingStatuses} />}
      subtitle={
        journal.posting_status === 'Draft'
          ? 'A Draft counts in no balance until it is entered in the books.'
          : journal.why_fixed
      }
      actions={source_type === 'Manual' && <JournalActions journal={journal} />}
    >
      <SplitLayout aside={journal.timeline.length > 0 && <Timeline of={journal} />}>
        {!isZero(difference) && (
          <Alert
            type="warning"
            showIcon
            title={`Its debits and credits differ by ${formatMoney(difference.replace('-', ''))}, so it cannot be entered in the books yet.`}
          />
        )}
        {source_type === 'Manual' &&
          journal.reverses_id === null &&
          journal.posting_date !== journal.document_date && (
            <Alert
              type="warning"
              showIcon
              role="status"
              title={`It is dated ${formatDate(journal.document_date)}, in a closed month, so it counts on ${formatDate(journal.posting_date)}.`}
            />
          )}
        <Section title="Details">
          <JournalFacts journal={journal} />
        </Section>
        <Section title="Lines">
          <LinesTable
            lines={lines}
            empty="It has no lines yet."
            totals={{ Debits: debit, Credits: credit }}
            columns={[
              { key: 'gl_code', label: 'GL code' },
              { key: 'account_name', label: 'Account' },
              { key: 'description', label: 'Description' },
              { key: 'fm_code', label: 'FM code' },
              { key: 'debit', label: 'Debit', kind: 'money' },
              { key: 'credit', label: 'Credit', kind: 'money' },
            ]}
          />
        </Section>
        <AttachmentsCard
          ownerType="journals"
          ownerId={id}
          canChange={can('general_ledger:update', { contract_id })}
        />
      </SplitLayout>
    </Page>
  );
}

export default function JournalPage(): ReactElement {
  return (
    <RecordPage query={useApi(ledgerApi.journal, { id: useRecordId() })}>
      {(journal) => <JournalView key={journal.id} journal={journal} />}
    </RecordPage>
  );
}
