import { companiesApi, invitationMessages, usersApi } from '@precinct/shared-api/admin';
import type { UserKind } from '@precinct/shared-api/session';
import { FieldRow, fieldsOf, FormDialog, Icon, Picker, ReferenceInput, toast } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { DutyFields } from './DutyFields';

const Field = fieldsOf(usersApi.create);

interface InviteActionProps {
  contract_id: number;
  kind: UserKind;
  /** Whom they work for. Without it, the form asks. */
  companyId?: number;
}

export function InviteAction({ contract_id, kind, companyId }: InviteActionProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={<Icon name="mail" />} onClick={() => setOpen(true)}>
        Invite a new user
      </Button>
      {isOpen && (
        <FormDialog
          title="Invite a new user"
          width={620}
          endpoint={usersApi.create}
          initial={{ contract_id, kind, organisation_id: companyId }}
          submitLabel="Send invitation"
          onSaved={({ is_mailed }) =>
            is_mailed ? toast.success(invitationMessages.sent) : toast.warning(invitationMessages.kept)
          }
          onClose={() => setOpen(false)}
        >
          <FieldRow>
            <Field name="name" label="Name" required />
            <Field name="email" label="Email" required hint="They get a link here to choose a password.">
              <Input inputMode="email" autoComplete="off" />
            </Field>
          </FieldRow>
          {!companyId && (
            <Field name="organisation_id" label="Company" required>
              <Picker lookup={companiesApi.search} params={{ is_supplier: false }} />
            </Field>
          )}
          <FieldRow>
            <Field name="phone" label="Phone" />
            <Field name="designation" label="Designation">
              <ReferenceInput list="designation" />
            </Field>
            <Field name="department" label="Department">
              <ReferenceInput list="department" />
            </Field>
          </FieldRow>
          <DutyFields contract_id={contract_id} kind={kind} />
        </FormDialog>
      )}
    </>
  );
}
