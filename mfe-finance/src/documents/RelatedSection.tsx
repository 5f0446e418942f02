import type { Statuses } from '@precinct/shared-api';
import {
  creditNoteStatuses,
  damagesStatuses,
  expenseStatuses,
  type FinanceDocument,
  invoiceStatuses,
  offsetStatuses,
  type RelatedDocument,
  voucherStatuses,
} from '@precinct/shared-api/finance';
import { LinesTable, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { DocumentLink } from './DocumentLink';

const TONES: Partial<Record<FinanceDocument, Statuses>> = {
  Invoice: invoiceStatuses,
  Expense: expenseStatuses,
  'Credit Note': creditNoteStatuses,
  Damages: damagesStatuses,
  Payment: voucherStatuses,
  Offset: offsetStatuses,
};

export function RelatedSection({
  of,
}: {
  of: { contract_id: number; related?: RelatedDocument[] };
}): ReactNode {
  if (!of.related?.length) return null;
  return (
    <Section title="Related documents">
      <LinesTable
        lines={of.related}
        columns={[
          {
            key: 'document_number',
            label: 'Number',
            width: 150,
            render: (row) => (
              <DocumentLink type={row.document_type} id={row.document_id} contractId={of.contract_id}>
                {row.document_number}
              </DocumentLink>
            ),
          },
          { key: 'document_date', label: 'Date', kind: 'date', width: 110 },
          { key: 'document_type', label: 'Document' },
          {
            key: 'status',
            label: 'Status',
            render: (row) => <StatusTag status={row.status} tones={TONES[row.document_type] ?? {}} />,
          },
          { key: 'amount', label: 'Amount', kind: 'money' },
        ]}
      />
    </Section>
  );
}
