import { contractLookups, equipmentApi } from '@precinct/shared-api/contracts';
import { partReplacementsApi } from '@precinct/shared-api/lifts';
import { FieldRow, fieldsOf, FormDialog, messages, Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { replacementAddress } from './part-address';
import { ReplacementFields } from './ReplacementFields';

const Field = fieldsOf(partReplacementsApi.create);
const OFFERED = { permission: partReplacementsApi.create.access };

function AssetFields(): ReactElement {
  const form = Form.useFormInstance();
  const contract_id = Form.useWatch<number | undefined>('contract_id', form);
  useDefaultContract(form, contractLookups.contracts, OFFERED);
  return (
    <FieldRow>
      <Field name="contract_id" label="Contract" required>
        <Picker
          lookup={contractLookups.contracts}
          params={OFFERED}
          onPick={() => form.resetFields(['equipment_id', 'supplier_id', 'order_id'])}
        />
      </Field>
      <Field name="equipment_id" label="Asset" required>
        <Picker
          lookup={equipmentApi.search}
          params={contract_id ? { contract_id } : null}
          placeholder="Tag or name"
          onPick={() => form.setFieldValue('order_id', null)}
        />
      </Field>
    </FieldRow>
  );
}

interface NewReplacementDialogProps {
  asset?: { contract_id: number; equipment_id: number };
  onClose: () => void;
}

export function NewReplacementDialog({ asset, onClose }: NewReplacementDialogProps): ReactElement {
  const navigate = useNavigate();
  return (
    <FormDialog
      title="New part replacement"
      width={640}
      endpoint={partReplacementsApi.create}
      initial={asset}
      success={messages.added}
      onClose={onClose}
      onSaved={(saved) => void navigate(replacementAddress(saved))}
    >
      {!asset && <AssetFields />}
      <ReplacementFields />
    </FormDialog>
  );
}
