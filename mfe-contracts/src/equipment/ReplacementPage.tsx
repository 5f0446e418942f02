import { wallClock } from '@precinct/shared-api';
import { type Equipment, equipmentApi, equipmentStatuses } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ApiForm,
  DateInput,
  FieldRow,
  fieldsOf,
  messages,
  Page,
  Picker,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import { Button, Form, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { equipmentAddress } from '../addresses';
import { SuccessorDialog } from './asset-dialogs';
import { ReplacementChain } from './ReplacementChain';

const Field = fieldsOf(equipmentApi.replace);

function ReplacementForm({ asset }: { asset: Equipment }): ReactElement {
  const navigate = useNavigate();
  const [form] = Form.useForm();
  const [isRegistering, setRegistering] = useState(false);
  const register = useCan()('equipment:create', asset) && (
    <Button onClick={() => setRegistering(true)}>Register a new asset</Button>
  );
  return (
    <Section title="Replace this asset" actions={register}>
      <p className="soft" style={{ marginBottom: 12 }}>
        The other asset takes over its location and the places that it serves. {asset.equipment_tag} keeps its
        history and becomes Replaced, which cannot be undone.
      </p>
      <ApiForm
        form={form}
        endpoint={equipmentApi.replace}
        initial={{ id: asset.id, replaced_on: wallClock(new Date(), asset.time_zone).date }}
        submitLabel="Replace"
        success={messages.updated}
        onCancel={() => void navigate(equipmentAddress(asset))}
      >
        <FieldRow>
          <Field name="replaced_by_id" label="Replaced by" required>
            <Picker lookup={equipmentApi.search} params={{ contract_id: asset.contract_id }} />
          </Field>
          <Field name="replaced_on" label="Replaced on" required>
            <DateInput />
          </Field>
        </FieldRow>
        <Field name="remark" label="Remark">
          <Input.TextArea rows={3} />
        </Field>
      </ApiForm>
      {isRegistering && (
        <SuccessorDialog
          asset={asset}
          onSaved={({ id }) => form.setFieldValue('replaced_by_id', id)}
          onClose={() => setRegistering(false)}
        />
      )}
    </Section>
  );
}

export default function ReplacementPage(): ReactElement {
  const can = useCan();
  return (
    <RecordPage query={useApi(equipmentApi.get, { id: useRecordId('equipmentId') })}>
      {(asset) => (
        <Page
          title={`Replacement of ${asset.equipment_tag}`}
          status={<StatusTag status={asset.status} tones={equipmentStatuses} />}
          subtitle={
            <Link to={equipmentAddress(asset)}>
              {asset.name}, {asset.property_name}
            </Link>
          }
        >
          {asset.status !== 'Replaced' && can('equipment:update', asset) ? (
            <SplitLayout aside={<ReplacementChain asset={asset} />}>
              <ReplacementForm asset={asset} />
            </SplitLayout>
          ) : (
            <ReplacementChain asset={asset} />
          )}
        </Page>
      )}
    </RecordPage>
  );
}
