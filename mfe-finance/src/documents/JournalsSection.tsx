import { type JournalLink, postingStatuses } from '@precinct/shared-api/finance';
import { LinesTable, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { DocumentLink } from './DocumentLink';

export function JournalsSection({ of }: { of: { contract_id: number; journals: JournalLink[] } }): ReactNode {
  if (of.journals.length === 0) return null;
  return (
    <Section title="Journals">
      <LinesTable
        lines={of.journals}
        columns={[
          {
            key: 'journal_number',
            label: 'Journal no.',
            width: 150,
            render: ({ id, journal_number }) => (
              <DocumentLink type="Journal" id={id} contractId={of.contract_id}>
                {journal_number}
              </DocumentLink>
            ),
          },
          { key: 'posting_date', label: 'Date', kind: 'date', width: 110 },
          { key: 'description', label: 'Description' },
          {
            key: 'posting_status',
            label: 'Status',
            render: ({ posting_status }) => <StatusTag status={posting_status} tones={postingStatuses} />,
          },
          { key: 'total', label: 'Amount', kind: 'money' },
        ]}
      />
    </Section>
  );
}
