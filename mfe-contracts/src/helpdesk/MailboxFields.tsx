import { type Mailbox, mailBoxes, mailboxesApi, mailBoxNames } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, NumberInput, Picker } from '@precinct/shared-ui';
import { Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import type { PartProps } from './PartsPage';

const Field = fieldsOf(mailboxesApi.create);

const SECURITIES = [
  { value: 'tls', label: 'TLS' },
  { value: 'starttls', label: 'STARTTLS' },
  { value: 'none', label: 'None' },
];

const SERVERS = {
  imap: { name: 'IMAP', without: 'Without one, mail arrives only as .eml files that are dropped in.' },
  smtp: { name: 'SMTP', without: "Without one, mail goes through the installation's server." },
};

function ServerFields({ kind, mailbox }: { kind: keyof typeof SERVERS; mailbox?: Mailbox }): ReactElement {
  const host = Form.useWatch<string | null>(`${kind}_host`, Form.useFormInstance());
  const { name, without } = SERVERS[kind];
  return (
    <div>
      <Field name={`${kind}_host`} label={`${name} server`} hint={!host && without} />
      {host && (
        <>
          <FieldRow>
            <Field name={`${kind}_port`} label={`${name} port`} required>
              <NumberInput />
            </Field>
            <Field name={`${kind}_security`} label={`${name} security`} required>
              <Select options={SECURITIES} />
            </Field>
          </FieldRow>
          <FieldRow>
            <Field name={`${kind}_username`} label={`${name} user`} required={kind === 'imap'} />
            <Field name={`${kind}_password`} label={`${name} password`}>
              <Input.Password
                autoComplete="new-password"
                placeholder={mailbox?.[`has_${kind}_password`] ? 'Unchanged' : undefined}
              />
            </Field>
          </FieldRow>
          {kind === 'imap' && <Field name="imap_folder" label="Folder" required />}
        </>
      )}
    </div>
  );
}

export function MailboxFields({ contract_id, mailbox }: PartProps & { mailbox?: Mailbox }): ReactElement {
  const startsCases = Form.useWatch<boolean>('starts_cases', Form.useFormInstance());
  return (
    <>
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="address" label="Address" required />
        <Field name="mail_box" label="Shown in" required>
          <Select options={mailBoxes.map((value) => ({ value, label: mailBoxNames[value] }))} />
        </Field>
      </FieldRow>
      <FieldRow>
        <ServerFields kind="imap" mailbox={mailbox} />
        <ServerFields kind="smtp" mailbox={mailbox} />
      </FieldRow>
      <Field name="signature" label="Signature">
        <Input.TextArea rows={2} />
      </Field>
      <FieldRow>
        <Field name="starts_cases" label="A mail that belongs to no case starts one" checkbox />
        <Field name="active" label="Active" checkbox />
      </FieldRow>
      {startsCases && (
        <FieldRow>
          <Field name="property_id" label="Location of such a case" required>
            <Picker lookup={contractLookups.properties} params={{ contract_id }} />
          </Field>
          <Field name="service_category_id" label="Its category">
            <Picker lookup={contractLookups.serviceCategories} params={{ contract_id }} allowClear />
          </Field>
        </FieldRow>
      )}
    </>
  );
}
