import type { AllocationLine, payeeTypes } from '@precinct/shared-api/finance';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { useFormContract, useFormValue } from '../documents/fields/use-form-value';
import { SourcesInput } from './SourcesInput';

interface SourcesFieldProps {
  name: string;
  held?: AllocationLine[];
  showsTotals?: boolean;
  ticksBreaches?: boolean;
}

/** The open documents of the form's contract and payee. */
export function SourcesField({ name, ...input }: SourcesFieldProps): ReactElement {
  const contract = useFormContract();
  const pay_to_id = useFormValue('pay_to_id');
  const pay_to_type = useFormValue<(typeof payeeTypes)[number]>('pay_to_type') ?? 'Supplier';
  return (
    <Form.Item name={name} rules={[{ required: true, type: 'array', message: 'Tick at least one document' }]}>
      <SourcesInput
        {...input}
        payee={contract && pay_to_id ? { ...contract, pay_to_type, pay_to_id } : null}
      />
    </Form.Item>
  );
}
