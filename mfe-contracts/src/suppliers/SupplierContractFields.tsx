import { supplierContractsApi } from '@precinct/shared-api/contracts';
import { DecimalInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { TermFields } from '../client-contracts/TermFields';

const Field = fieldsOf(supplierContractsApi.update);

export function SupplierContractFields(): ReactElement {
  return (
    <>
      <Field name="name" label="Name" required />
      <FieldRow>
        <Field name="code" label="Code" required />
        <Field name="contract_sum" label="Contract sum">
          <DecimalInput money />
        </Field>
      </FieldRow>
      <TermFields />
      <Field name="description" label="Description">
        <Input.TextArea rows={2} />
      </Field>
    </>
  );
}
