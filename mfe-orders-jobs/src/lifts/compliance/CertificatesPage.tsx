import {
  certificateKinds,
  complianceApi,
  type LiftCertificate,
  liftCertificatesApi,
} from '@precinct/shared-api/lifts';
import {
  ChoiceInput,
  DateInput,
  FieldRow,
  fieldsOf,
  FileInput,
  type ListColumn,
  Page,
  Picker,
  ResourceList,
} from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ContractImport } from '../ContractImport';
import { complianceTabs } from './compliance-tabs';

const Field = fieldsOf(liftCertificatesApi.create);

const columns: ListColumn<LiftCertificate>[] = [
  { key: 'equipment_tag', width: 130 },
  { key: 'property_name', width: 180, grow: true },
  { key: 'kind', width: 120 },
  { key: 'reference', width: 150 },
  { key: 'issued_on', width: 120 },
  { key: 'expires_on', width: 120 },
  {
    key: 'file_name',
    width: 180,
    grow: true,
    render: ({ file_id, file_name }) => file_id && <Link to={`/v2/files/${file_id}`}>{file_name}</Link>,
  },
];

function CertificateFields({ certificate }: { certificate?: LiftCertificate }): ReactElement {
  const form = Form.useFormInstance();
  const isPermit = Form.useWatch<string | undefined>('kind', form) === 'Permit';
  return (
    <>
      <FieldRow>
        <Field name="equipment_id" label="Lift" required>
          <Picker lookup={complianceApi.lifts} params={{}} disabled={Boolean(certificate)} />
        </Field>
        <Field name="kind" label="Kind" required>
          <ChoiceInput choices={certificateKinds} onChange={() => form.setFieldValue('expires_on', null)} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="reference" label="Number" />
        <Field name="issued_on" label={isPermit ? 'Issued on' : 'Done on'} required>
          <DateInput />
        </Field>
        {isPermit && (
          <Field name="expires_on" label="Expires on" required>
            <DateInput />
          </Field>
        )}
      </FieldRow>
      <Field
        name="files"
        label="Scan"
        hint={certificate?.file_name && `A new one takes the place of ${certificate.file_name} on the board.`}
      >
        <FileInput />
      </Field>
    </>
  );
}

export default function CertificatesPage(): ReactElement {
  return (
    <Page
      title="Lift certificates"
      tabs={complianceTabs}
      subtitle="Permits, and checks that were not done as jobs here."
    >
      <ResourceList
        name="lift-certificates"
        resource={liftCertificatesApi}
        columns={columns}
        initial={{ kind: 'Permit' }}
        fields={(certificate) => <CertificateFields certificate={certificate} />}
        empty="Record each lift's permit and its last tests here, or import them."
      >
        <ContractImport
          endpoints={liftCertificatesApi.import}
          permission="lift_compliance:create"
          kind="Lift"
          noun="certificates"
        />
      </ResourceList>
    </Page>
  );
}
