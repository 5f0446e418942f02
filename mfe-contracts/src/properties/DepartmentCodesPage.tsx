import { type DepartmentCode, departmentCodesApi } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, type ListColumn, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { LocationField } from './LocationField';

const columns: ListColumn<DepartmentCode>[] = [
  { key: 'code', width: 140 },
  { key: 'name', width: 220, grow: true },
  { key: 'root_path', width: 320, grow: true },
];

const Field = fieldsOf(departmentCodesApi.create);

export default function DepartmentCodesPage(): ReactElement {
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ResourceList
          name="department-codes"
          resource={departmentCodesApi}
          params={{ contract_id }}
          columns={columns}
          empty="Give a property one, and each order raised there or beneath it carries the code."
          initial={{ contract_id }}
          fields={() => (
            <>
              <LocationField hint="The code also holds for everything beneath it." />
              <FieldRow>
                <Field name="code" label="Code" required />
                <Field name="name" label="Department" required />
              </FieldRow>
            </>
          )}
        />
      )}
    </ContractFrame>
  );
}
