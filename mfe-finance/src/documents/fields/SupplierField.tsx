import { payeesApi } from '@precinct/shared-api/finance';
import { Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { useFormContract } from './use-form-value';

interface SupplierFieldProps {
  name: 'pay_to_id' | 'supplier_id';
  /** The values to go back to when another supplier is chosen. */
  resets: object;
}

export function SupplierField({ name, resets }: SupplierFieldProps): ReactElement {
  const form = Form.useFormInstance();
  return (
    <Form.Item name={name} label="Supplier" rules={[{ required: true, message: 'Required' }]}>
      <Picker
        lookup={payeesApi.search}
        params={useFormContract()}
        empty="No supplier is linked to this contract"
        onPick={() => form.setFieldsValue(resets)}
      />
    </Form.Item>
  );
}
