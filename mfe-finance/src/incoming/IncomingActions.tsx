import type { BulkResult } from '@precinct/shared-api';
import {
  type IncomingDocument,
  incomingDocumentsApi,
  type IncomingVerdict,
} from '@precinct/shared-api/suppliers';
import { useCan, useProfile } from '@precinct/shared-auth';
import { DialogButton, fieldsOf, FormDialog, messages, toast } from '@precinct/shared-ui';
import { App, Input } from 'antd';
import type { ReactElement } from 'react';
import { VerdictDialog } from './VerdictDialog';
import { incomingPlace } from './incoming-place';
import { SubmitDocumentDialog } from './submit/SubmitDocumentDialog';
import { mayGive, verdicts } from './verdicts';

const Field = fieldsOf(incomingDocumentsApi.withdraw);

export function IncomingActions({ document }: { document: IncomingDocument }): ReactElement {
  const can = useCan();
  const { modal } = App.useApp();
  const { id: userId, organization } = useProfile();
  const { id, status, document_number, document_type, lines } = document;

  const isBlocked = document.findings.some(({ is_blocking }) => is_blocking);
  const offered = (['Rejected', 'Accepted', 'Endorsed'] as const).filter(
    (to) => !organization.is_supplier && mayGive(can, document, to) && (to === 'Rejected' || !isBlocked),
  );
  const isSender =
    can('incoming_documents:create', incomingPlace(document)) &&
    (organization.is_supplier || document.created_by === userId);
  const orderId = lines[0]?.order_id;

  function report(to: IncomingVerdict, { skipped: [refusal] }: BulkResult): void {
    if (refusal)
      modal.warning({ title: `${document_number} was not ${to.toLowerCase()}`, content: refusal.reason });
    else toast.success(`${to} ${document_number}`);
  }

  return (
    <>
      {isSender && status === 'Draft' && (
        <DialogButton label="Withdraw">
          {(close) => (
            <FormDialog
              title={`Withdraw: ${document_number}`}
              endpoint={incomingDocumentsApi.withdraw}
              initial={{ id }}
              submitLabel="Withdraw"
              danger
              success={messages.updated}
              onClose={close}
            >
              <p className="soft" style={{ marginBottom: 12 }}>
                It is kept as Rejected, and its number can be used again.
              </p>
              <Field name="remark" label="Reason" required>
                <Input.TextArea rows={3} />
              </Field>
            </FormDialog>
          )}
        </DialogButton>
      )}
      {isSender && document.needs_resending && orderId && document_type !== 'Credit Note' && (
        <DialogButton label="Send again" primary>
          {(close) => (
            <SubmitDocumentDialog
              type={document_type}
              orderId={orderId}
              number={document_number}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
      {offered.map((to) => (
        <DialogButton key={to} label={verdicts[to].verb} icon={verdicts[to].icon} primary={to !== 'Rejected'}>
          {(close) => (
            <VerdictDialog
              to={to}
              selection={{ ids: [id] }}
              described={document_number}
              onSaved={(result) => report(to, result)}
              onClose={close}
            />
          )}
        </DialogButton>
      ))}
    </>
  );
}
