import { caseLookups, type EmailRow, emailsApi } from '@precinct/shared-api/cases';
import { useCan } from '@precinct/shared-auth';
import { BulkAction, BulkFormAction, fieldsOf, messages, Picker, useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { caseMessages } from '../messages';
import { useSelectedRows } from '../use-selected-rows';
import { NewCaseAction } from './NewCaseAction';

const Field = fieldsOf(emailsApi.handle);

/** What can be done to the mails that are selected in a box. */
export function IncomingActions(): ReactElement {
  const can = useCan();
  const { rows } = useListContext();
  // The server skips the mails of another contract, which the choice does not fit.
  const [first = rows[0] as EmailRow | undefined] = useSelectedRows<EmailRow>();
  const contract = first ? { contract_id: first.contract_id } : null;
  return (
    <>
      {can('email_management:assign_email') && (
        <BulkFormAction
          endpoint={emailsApi.handle}
          label="Assign"
          icon="user"
          success={messages.assigned}
          failure={caseMessages.linkFailed}
        >
          <Field name="person_in_charge_id" label="Assigned to" required>
            <Picker lookup={emailsApi.people} params={contract} />
          </Field>
        </BulkFormAction>
      )}
      {can('case_management:update') && (
        <BulkFormAction
          endpoint={emailsApi.handle}
          label="Link to a case"
          icon="link"
          failure={caseMessages.linkFailed}
          success={messages.updated}
        >
          <Field name="to_case_id" label="Case" required hint="Each mail brings its whole thread.">
            <Picker lookup={caseLookups.open} params={contract} placeholder="Case number or words" />
          </Field>
        </BulkFormAction>
      )}
      {can('case_management:create') && <NewCaseAction />}
      <BulkAction
        endpoint={emailsApi.markRead}
        label="Mark as read"
        icon="check"
        confirm="Mark these as read?"
        success={messages.updated}
      />
      <BulkAction
        endpoint={emailsApi.markUnread}
        label="Mark as unread"
        icon="mail"
        confirm="Mark these as unread?"
        failure={caseMessages.linkFailed}
        success={messages.updated}
      />
    </>
  );
}
