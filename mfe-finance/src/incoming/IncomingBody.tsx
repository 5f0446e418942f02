import { incomingAllowances, type IncomingDocument } from '@precinct/shared-api/suppliers';
import { useCan, useProfile } from '@precinct/shared-auth';
import { AttachmentsCard, Section, SplitLayout, Timeline } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { DocumentsTable } from './DocumentsTable';
import { IncomingFacts } from './IncomingFacts';
import { IncomingLines } from './IncomingLines';
import { incomingPlace } from './incoming-place';

function ProgressBanner({ document }: { document: IncomingDocument }): ReactElement {
  const { status, progress, booked_as, findings } = document;
  if (status === 'Rejected') return <Alert showIcon role="status" type="error" title={progress} />;
  if (booked_as) return <Alert showIcon role="status" type="success" title={progress} />;

  const isBlocked = findings.some(({ is_blocking }) => is_blocking);
  return (
    <Alert
      showIcon
      role="status"
      type={isBlocked ? 'warning' : 'info'}
      title={progress}
      description={
        isBlocked &&
        'It cannot go further while a finding is marked as blocking. Once it is rejected or withdrawn, it can be sent again.'
      }
    />
  );
}

/** All of a document's page but its heading. */
export function IncomingBody({ document }: { document: IncomingDocument }): ReactElement {
  const can = useCan();
  const { is_supplier } = useProfile().organization;
  const { id, status, related } = document;

  const mayAttach = (
    ['incoming_documents:create', incomingAllowances.Accepted, incomingAllowances.Endorsed] as const
  ).some((permission) => can(permission, incomingPlace(document)));
  const takesFiles = is_supplier ? status === 'Draft' : status !== 'Rejected';

  return (
    <>
      <ProgressBanner document={document} />
      <SplitLayout aside={<Timeline of={document} />}>
        <IncomingFacts document={document} />
        <IncomingLines document={document} />
        {related.length > 0 && (
          <Section title="Other documents on the same order">
            <DocumentsTable documents={related} />
          </Section>
        )}
        <AttachmentsCard ownerType="incoming_documents" ownerId={id} canChange={mayAttach && takesFiles} />
      </SplitLayout>
    </>
  );
}
