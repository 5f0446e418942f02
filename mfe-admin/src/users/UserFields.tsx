import { companiesApi, contactModes, usersApi } from '@precinct/shared-api/admin';
import type { UserKind } from '@precinct/shared-api/session';
import { ChoiceInput, FieldRow, fieldsOf, Picker, ReferenceInput } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';

const Field = fieldsOf(usersApi.create);

export function UserFields({ kind, emailHint }: { kind: UserKind; emailHint: ReactNode }): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="email" label="Email" required hint={emailHint}>
          <Input inputMode="email" autoComplete="off" />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="organisation_id" label="Company" required>
          <Picker lookup={companiesApi.search} params={{ is_supplier: kind === 'supplier' }} />
        </Field>
        <Field name="phone" label="Phone" />
      </FieldRow>
      <FieldRow>
        <Field name="department" label="Department">
          <ReferenceInput list="department" />
        </Field>
        <Field name="designation" label="Designation">
          <ReferenceInput list="designation" />
        </Field>
        <Field name="preferred_contact_mode" label="Preferred contact mode">
          <ChoiceInput choices={contactModes} />
        </Field>
      </FieldRow>
      <Field name="mfa_required" label="2FA required" checkbox />
    </>
  );
}
