import type { Statuses, TimelineEntry } from '@precinct/shared-api';
import type { DocumentType } from '@precinct/shared-api/approvals';
import type { JournalLink, RelatedDocument } from '@precinct/shared-api/finance';
import { AttachmentsCard, Page, Slot, SplitLayout, StatusTag, Timeline } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { ActivityLogButton } from './ActivityLogButton';
import { JournalsSection } from './JournalsSection';
import { RelatedSection } from './RelatedSection';

interface DocumentPageProps {
  number: string;
  document: {
    id: number;
    contract_id: number;
    status: string;
    time_zone: string;
    related?: RelatedDocument[];
    journals: JournalLink[];
    timeline: TimelineEntry[];
  };
  tones: Statuses;
  /** What its attachments, activities and history belong to. */
  table: string;
  mayUpdate: boolean;
  /** What the approval engine calls it, if it goes along a route. */
  approvedAs?: DocumentType;
  actions: ReactNode;
  /** Its own facts and lines. */
  children: ReactNode;
}

/** What the pages of all payables documents have around their own facts. */
export function DocumentPage(props: DocumentPageProps): ReactElement {
  const { number, document, tones, table, mayUpdate, approvedAs, actions, children } = props;
  return (
    <Page
      title={number}
      status={<StatusTag status={document.status} tones={tones} />}
      actions={
        <>
          {actions}
          <ActivityLogButton table={table} document={document} mayLog={mayUpdate} />
          <Slot name="record.history" props={{ table, id: document.id }} />
        </>
      }
    >
      <SplitLayout
        aside={
          <>
            {approvedAs && (
              <Slot name="approval.panel" props={{ documentType: approvedAs, documentId: document.id }} />
            )}
            <Timeline of={document} />
          </>
        }
      >
        {children}
        <RelatedSection of={document} />
        <JournalsSection of={document} />
        <AttachmentsCard ownerType={table} ownerId={document.id} canChange={mayUpdate} />
      </SplitLayout>
    </Page>
  );
}
