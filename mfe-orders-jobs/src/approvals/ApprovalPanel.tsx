import './approvals.css';
import { approvalsApi, type DocumentType } from '@precinct/shared-api/approvals';
import type { Slots } from '@precinct/shared-api/federation';
import { useApi } from '@precinct/shared-auth';
import { formatCount, Loaded, Section } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { ApprovalRequestView } from './ApprovalRequestView';
import { NextDecision } from './NextDecision';

type ApprovalPanelProps = Slots['approval.panel'] & {
  /** What to say of a document that was never submitted. Without it, such a document shows no panel. */
  empty?: string;
};

/** A document's approvals, with the buttons to decide. */
export default function ApprovalPanel({ documentType, documentId, empty }: ApprovalPanelProps): ReactNode {
  const query = useApi(approvalsApi.next, {
    document_type: documentType as DocumentType,
    document_id: documentId,
  });
  if (!empty && !query.error && !query.data?.requests.length) return null;
  return (
    <Section title="Approval">
      <Loaded query={query}>
        {({ next, requests: [latest, ...earlier], time_zone }) =>
          latest ? (
            <div className="approval">
              {next && <NextDecision key={next.id} step={next} request={latest} />}
              <ApprovalRequestView request={latest} timeZone={time_zone} />
              {earlier.length > 0 && (
                <details>
                  <summary>{formatCount(earlier.length, ['earlier request', 'earlier requests'])}</summary>
                  {earlier.map((request) => (
                    <ApprovalRequestView key={request.id} request={request} timeZone={time_zone} />
                  ))}
                </details>
              )}
            </div>
          ) : (
            <p className="soft">{empty}</p>
          )
        }
      </Loaded>
    </Section>
  );
}
