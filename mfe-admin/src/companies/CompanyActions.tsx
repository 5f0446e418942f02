import { companiesApi, type CompanyDetail } from '@precinct/shared-api/admin';
import { useProfile } from '@precinct/shared-auth';
import { DialogButton, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ConfirmButton } from '../accounts/ConfirmButton';
import { CompanyFields } from './CompanyFields';

export function CompanyActions({ company }: { company: CompanyDetail }): ReactElement {
  const isOwn = useProfile().organization.id === company.id;
  return (
    <>
      <DialogButton label="Edit" icon="edit">
        {(close) => (
          <FormDialog
            title="Edit company"
            endpoint={companiesApi.update}
            initial={company}
            success={messages.updated}
            onClose={close}
          >
            <CompanyFields />
          </FormDialog>
        )}
      </DialogButton>
      {company.active && !isOwn && (
        <ConfirmButton
          label="Deactivate"
          icon="lock"
          danger
          question={`Deactivate ${company.name}?`}
          endpoint={companiesApi.update}
          input={{ ...company, active: false }}
          success="Successfully deactivated"
        >
          None of its users can sign in until it is restored. Its records stay.
        </ConfirmButton>
      )}
      {!company.active && (
        <ConfirmButton
          label="Restore"
          icon="restore"
          question={`Restore ${company.name}?`}
          endpoint={companiesApi.update}
          input={{ ...company, active: true }}
          success="Successfully restored"
        >
          Its active users can sign in again.
        </ConfirmButton>
      )}
    </>
  );
}
