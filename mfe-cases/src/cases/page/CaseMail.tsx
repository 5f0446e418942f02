import { type Case, emailsApi } from '@precinct/shared-api/cases';
import { useApi, useCan } from '@precinct/shared-auth';
import { DialogButton, Loaded, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { ComposeDialog } from '../../emails/ComposeDialog';
import { EmailDrawer } from '../../emails/EmailDrawer';
import { EmailLines } from '../../emails/EmailLines';
import { useCaseSection } from '../use-case-section';

/** The case's mail, oldest first. One that is open is in the address. */
export function CaseMail({ record }: { record: Case }): ReactElement {
  const navigate = useNavigate();
  const address = `${useCaseSection()}/${record.id}`;
  const openId = Number(useParams().emailId);
  const mayWrite = useCan()('email_management:create', record);
  const query = useApi(
    emailsApi.list,
    { case_id: record.id, sortColumn: 'received_time', sortDirection: 'asc', limit: 200 },
    { refreshEveryMs: 30_000 },
  );
  const draft = {
    case_id: record.id,
    to: record.requestor_email ? [record.requestor_email] : [],
    subject: `Your report ${record.case_number}`,
  };
  return (
    <Section
      title="Mail"
      actions={
        mayWrite && (
          <DialogButton label="Write mail" icon="mail">
            {(close) => <ComposeDialog draft={draft} onClose={close} />}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <EmailLines
            emails={items}
            empty="No mail yet."
            onOpen={(id) => void navigate(`${address}/${id}`)}
          />
        )}
      </Loaded>
      {Number.isInteger(openId) && openId > 0 && (
        <EmailDrawer
          id={openId}
          onOpen={(id) => void navigate(id ? `${address}/${id}` : address, { replace: true })}
        />
      )}
    </Section>
  );
}
