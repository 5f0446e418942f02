import { sftpFolders, type SftpSource, sftpSourcesApi } from '@precinct/shared-api/suppliers';
import {
  FieldRow,
  fieldsOf,
  type ListColumn,
  NumberInput,
  Page,
  ResourceList,
  TestConnectionButton,
} from '@precinct/shared-ui';
import { Alert, Input } from 'antd';
import { Fragment, type ReactElement } from 'react';
import { ContractField } from '../../set-up/ContractField';
import { CollectAction } from './CollectAction';
import { SupplierField } from './SupplierField';
import './batches.css';

const Field = fieldsOf(sftpSourcesApi.create);

const columns: ListColumn<SftpSource>[] = [
  { key: 'supplier_name', width: 160, grow: true },
  { key: 'contract_name', width: 150 },
  { key: 'host', width: 160 },
  { key: 'username', width: 100 },
  { key: 'active', width: 76 },
  { key: 'collected_at', width: 150 },
  { key: 'collect_error', width: 200, grow: true },
];

const folders = (
  <>
    Each type of file is collected from a folder of its own inside it:
    <dl className="sftp-folders">
      {Object.entries(sftpFolders).map(([type, folder]) => (
        <Fragment key={type}>
          <dt>
            <code>{folder}</code>
          </dt>
          <dd>{type}</dd>
        </Fragment>
      ))}
    </dl>
  </>
);

function SftpFields({ source }: { source: SftpSource | undefined }): ReactElement {
  const secretHint = source
    ? `It signs in with a ${source.signs_in_with.toLowerCase()}. Leave both empty to keep it, unless the server, user or host key changes.`
    : 'Or a private key. Neither is shown again.';

  return (
    <>
      {source?.collect_error && (
        <Alert showIcon type="error" title={source.collect_error} style={{ marginBottom: 12 }} />
      )}
      {source ? (
        <p className="soft" style={{ marginBottom: 12 }}>
          {source.supplier_name}, on {source.contract_name}
        </p>
      ) : (
        <FieldRow>
          <ContractField permission="supplier_sftp:create" resets={['supplier_id']} />
          <SupplierField />
        </FieldRow>
      )}
      <FieldRow>
        <Field name="host" label="Server" required />
        <Field name="port" label="Port" required>
          <NumberInput />
        </Field>
        <Field name="username" label="User" required />
      </FieldRow>
      <Field
        name="host_key"
        label="Host key"
        required
        hint={
          <>
            The fingerprint of the server's key, which starts with SHA256:. Ask the supplier for what{' '}
            <code>ssh-keygen -l</code> prints for it. Nothing is sent to a server that shows another key.
          </>
        }
      />
      <FieldRow>
        <Field name="password" label="Password" hint={secretHint}>
          <Input.Password autoComplete="new-password" />
        </Field>
        <Field name="private_key" label="Private key" hint="The whole key, without a passphrase.">
          <Input.TextArea rows={1} spellCheck={false} autoComplete="off" />
        </Field>
      </FieldRow>
      <Field name="folder" label="Folder" required hint={folders} />
      <Field name="active" label="Collect from it every five minutes" checkbox />
      {source && <TestConnectionButton endpoint={sftpSourcesApi.test} input={{ id: source.id }} />}
    </>
  );
}

export default function SftpServersPage(): ReactElement {
  return (
    <Page
      title="SFTP servers"
      subtitle="Suppliers' servers, from which batches are collected every five minutes."
    >
      <ResourceList
        name="sftp-servers"
        resource={sftpSourcesApi}
        columns={columns}
        initial={{ port: 22, folder: '.', active: true }}
        dialogWidth={760}
        fields={(source) => <SftpFields source={source} />}
        empty="Add one for a supplier whose own system writes its DORJs and invoices."
      >
        <CollectAction />
      </ResourceList>
    </Page>
  );
}
