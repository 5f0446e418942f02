import type { OutputOf } from '@precinct/shared-api';
import { smsApi } from '@precinct/shared-api/notifications';
import { useApi } from '@precinct/shared-auth';
import {
  FieldRow,
  fieldsOf,
  FormDialog,
  Icon,
  type ListColumn,
  ListScreen,
  messages,
  Page,
} from '@precinct/shared-ui';
import { Button, Input, Select } from 'antd';
import { type ReactElement, useState } from 'react';

type TextMessage = OutputOf<typeof smsApi.list>['items'][number];

const Field = fieldsOf(smsApi.saveGateway);
const TestField = fieldsOf(smsApi.test);

const FORMATS = [
  { value: 'json', label: 'JSON' },
  { value: 'form', label: 'Form fields' },
];

const columns: ListColumn<TextMessage>[] = [
  { key: 'phone', width: 140 },
  { key: 'body', width: 300, grow: true },
  { key: 'status', width: 104 },
  { key: 'attempts', width: 100 },
  { key: 'last_error', width: 200, grow: true },
  { key: 'created_at', width: 156 },
];

function GatewayDialog({
  gateway: { has_authorization, ...gateway },
  onClose,
}: {
  gateway: OutputOf<typeof smsApi.gateway>;
  onClose: () => void;
}): ReactElement {
  return (
    <FormDialog
      title="SMS gateway"
      endpoint={smsApi.saveGateway}
      initial={gateway}
      success={messages.updated}
      onClose={onClose}
    >
      <Field
        name="url"
        label="Address"
        hint="Each message is one POST to it. Left blank, messages are kept and not sent."
      />
      <Field
        name="authorization"
        label="Authorization header"
        hint={
          has_authorization
            ? 'One is stored. Leave this blank to keep it for the same host.'
            : 'Such as Bearer, a space and your key.'
        }
      >
        <Input type="password" autoComplete="new-password" />
      </Field>
      <FieldRow>
        <Field name="format" label="Body" required>
          <Select options={FORMATS} />
        </Field>
        <Field name="to_field" label="Field for the number" required />
        <Field name="text_field" label="Field for the text" required />
      </FieldRow>
      <FieldRow>
        <Field name="sender_field" label="Field for the sender" />
        <Field name="sender" label="Sender" />
      </FieldRow>
    </FormDialog>
  );
}

export default function TextMessagesPage(): ReactElement {
  const [dialog, setDialog] = useState<'gateway' | 'test'>();
  const gateway = useApi(smsApi.gateway, {}).data;
  const close = (): void => setDialog(undefined);

  return (
    <Page
      title="Text messages"
      subtitle={
        gateway &&
        (gateway.url
          ? `They are sent through ${new URL(gateway.url).host}.`
          : 'Without a gateway, they are kept here and not sent.')
      }
      actions={
        <>
          {gateway?.url && <Button onClick={() => setDialog('test')}>Send a test</Button>}
          <Button
            type={gateway?.url ? 'default' : 'primary'}
            icon={<Icon name="settings" />}
            onClick={() => setDialog('gateway')}
          >
            Gateway
          </Button>
        </>
      }
    >
      <ListScreen
        name="text-messages"
        list={smsApi.list}
        columns={columns}
        empty="A notification template whose medium is SMS writes them."
      />
      {dialog === 'gateway' && gateway && <GatewayDialog gateway={gateway} onClose={close} />}
      {dialog === 'test' && (
        <FormDialog
          title="Send a test message"
          endpoint={smsApi.test}
          submitLabel="Send"
          success="The message is queued"
          onClose={close}
        >
          <TestField
            name="phone"
            label="Phone number"
            required
            hint="With its country code, such as +65 9123 4567."
          />
        </FormDialog>
      )}
    </Page>
  );
}
