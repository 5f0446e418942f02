import {
  type ContractHeading,
  contractLookups,
  rateGroupsApi,
  ratesApi,
} from '@precinct/shared-api/contracts';
import { BulkFormAction, DateInput, FieldRow, fieldsOf, messages, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { todayIn } from '../today-in';

const Field = fieldsOf(ratesApi.clone);

function CloneFields({ from }: { from: number }): ReactElement {
  const form = Form.useFormInstance();
  const contract_id = Form.useWatch<number | undefined>('to_contract_id', form) ?? from;
  return (
    <>
      <Field name="to_contract_id" label="To contract" required>
        <Picker
          lookup={contractLookups.contracts}
          params={{ permission: 'sor:create' }}
          onPick={() => form.setFieldValue('to_group_id', undefined)}
        />
      </Field>
      <Field name="to_group_id" label="To group">
        <Picker
          allowClear
          placeholder="A group of the same name"
          lookup={rateGroupsApi.search}
          params={{ contract_id }}
        />
      </Field>
      <FieldRow>
        <Field
          name="code_suffix"
          label="Add to each code"
          hint="Such as -B, to keep codes unique"
          required={contract_id === from}
        />
        <Field name="effective_date" label="Effective from" required>
          <DateInput />
        </Field>
      </FieldRow>
    </>
  );
}

export function CloneRatesAction({ contract }: { contract: ContractHeading }): ReactElement {
  return (
    <BulkFormAction
      endpoint={ratesApi.clone}
      label="Clone"
      icon="copy"
      success={messages.cloned}
      initial={{ to_contract_id: contract.id, effective_date: todayIn(contract) }}
      toInput={(values) => ({ ...values, to_group_id: values.to_group_id ?? undefined })}
    >
      <CloneFields from={contract.id} />
    </BulkFormAction>
  );
}
