import type { Permission } from '@precinct/shared-api';
import { type LmuNotification, lmuNotificationsApi } from '@precinct/shared-api/suppliers';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ColumnLayout,
  DialogButton,
  Facts,
  formatInstant,
  FormDialog,
  Page,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { RecipientsField } from './RecipientsField';
import '../lmu.css';

const RECORDS: Record<string, { label: string; access: Permission } | undefined> = {
  Requests: { label: 'Open the request', access: 'lmu_approval_request:read' },
  Defects: { label: 'Open the defect report', access: 'lmu_defect_report:read' },
  Documents: { label: 'Open the document', access: 'incoming_documents:read' },
};

function NotificationView({ sent }: { sent: LmuNotification }): ReactElement {
  const can = useCan();
  const navigate = useNavigate();
  const { id, contract_id, page } = sent;
  const place = { contract_id, anywhere: true };
  const record = RECORDS[sent.topic];
  const initial = { id, contract_id };
  const resend = (
    <DialogButton label="Send again" icon="mail">
      {(close) => (
        <FormDialog
          title="Send again"
          endpoint={lmuNotificationsApi.resend}
          initial={initial}
          submitLabel="Send"
          success="Sent"
          onClose={close}
          onSaved={(copy) => void navigate(`/v2/lmu-notification/${copy.id}`)}
        >
          <RecipientsField />
        </FormDialog>
      )}
    </DialogButton>
  );
  return (
    <Page title={sent.subject} actions={can('lmu_notification:create', place) && resend}>
      <ColumnLayout narrow>
        <Section
          title="Message"
          actions={page && record && can(record.access, place) && <Link to={page}>{record.label}</Link>}
        >
          <p className="lmu-message">{sent.body}</p>
        </Section>
        <Section title="Details">
          <Facts
            wide={['Sent to']}
            items={{
              'Sent to': sent.recipients,
              Sent: formatInstant(sent.sent_at, sent.time_zone),
              'Sent by': sent.sent_by,
              Contract: sent.contract_name,
              Supplier: sent.supplier_name ?? false,
              Location: sent.location ?? false,
            }}
          />
        </Section>
      </ColumnLayout>
    </Page>
  );
}

export default function NotificationPage(): ReactElement {
  return (
    <RecordPage query={useApi(lmuNotificationsApi.get, { id: useRecordId() })}>
      {(sent) => <NotificationView sent={sent} />}
    </RecordPage>
  );
}
