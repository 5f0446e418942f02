import { caseLookups, type EmailRow, emailsApi } from '@precinct/shared-api/cases';
import { useCan } from '@precinct/shared-auth';
import { BulkAction, BulkFormAction, fieldsOf, messages, Picker, useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(emailsApi.handle);

/** That of the first selected mail. The server skips those of another contract that the choice does not fit. */
function useSelectedContract(): { contract_id: number } | null {
  const {
    rows,
    bulkInput: { ids, except },
  } = useListContext();
  const first = rows.find(({ id }) => ids?.includes(id) ?? !except?.includes(id)) ?? rows[0];
  return first ? { contract_id: (first as EmailRow).contract_id } : null;
}

/** What can be done to the mails that are selected in a box. */
export function IncomingActions(): ReactElement {
  const can = useCan();
  const contract = useSelectedContract();
  return (
    <>
      {can('email_management:assign_email') && (
        <BulkFormAction
          endpoint={emailsApi.handle}
          label="Assign"
          icon="user"
          success="Successfully assigned"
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
          success={messages.updated}
        >
          <Field name="to_case_id" label="Case" required hint="Each mail brings its whole thread.">
            <Picker lookup={caseLookups.open} params={contract} placeholder="Case number or words" />
          </Field>
        </BulkFormAction>
      )}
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
        success={messages.updated}
      />
    </>
  );
}
