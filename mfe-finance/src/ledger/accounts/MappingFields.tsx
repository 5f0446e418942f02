import { contractLookups, fmCodesApi } from '@precinct/shared-api/contracts';
import { chartApi, contractAccountsApi, mappedKinds, masterAccountsApi } from '@precinct/shared-api/ledger';
import { fieldsOf, Picker } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import { ContractField } from '../../documents/fields/ContractField';
import { useFormContract } from '../../documents/fields/use-form-value';
import { type MappedKind, mappedKeys } from './mapped-keys';

const Field = fieldsOf(contractAccountsApi.create);

/** With a `kind`, the contract and the kind are settled. */
export function MappingFields({ kind: settled }: { kind?: MappedKind }): ReactElement {
  const form = Form.useFormInstance();
  const contract = useFormContract('contract_id');
  const [kind, setKind] = useState(settled ?? 'Master account');
  const pickers = {
    'Master account': <Picker lookup={masterAccountsApi.search} params={{}} />,
    'FM code': <Picker lookup={fmCodesApi.search} params={contract} />,
    'Service category': <Picker lookup={contractLookups.serviceCategories} params={contract} />,
  };

  function changeKind(chosen: MappedKind): void {
    form.setFieldValue(mappedKeys[kind], null);
    setKind(chosen);
  }

  return (
    <>
      <ContractField
        name="contract_id"
        permission="master_gl_account:create"
        isFixed={settled !== undefined}
        onPick={() => form.resetFields(['fm_code_id', 'service_category_id', 'account_id'])}
      />
      {!settled && (
        <Form.Item>
          <Radio.Group
            aria-label="What to map"
            options={[...mappedKinds]}
            value={kind}
            onChange={({ target }) => changeKind(target.value as MappedKind)}
          />
        </Form.Item>
      )}
      <Field key={kind} name={mappedKeys[kind]} label={kind} required>
        {pickers[kind]}
      </Field>
      <Field name="account_id" label="Goes to account" required>
        {/* The server prefers a code to an id, and a saved mapping comes with its old one. */}
        <Picker
          lookup={chartApi.search}
          params={contract}
          empty="The company's chart has no posting account"
          onPick={() => form.setFieldValue('gl_code', null)}
        />
      </Field>
    </>
  );
}
