import { type FmCode, fmCodesApi } from '@precinct/shared-api/contracts';
import { fieldsOf, type ListColumn, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';

const columns: ListColumn<FmCode>[] = [
  { key: 'fm_code', width: 140 },
  { key: 'description', width: 300, grow: true },
  { key: 'rate_count', width: 90 },
  { key: 'active', width: 90 },
];

const Field = fieldsOf(fmCodesApi.create);

export default function FmCodesPage(): ReactElement {
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ResourceList
          name="client-contract-fm-codes"
          resource={fmCodesApi}
          import={fmCodesApi.import}
          params={{ contract_id }}
          columns={columns}
          empty="An FM code is a cost code. Give one to a rate, and each order line at that rate carries it."
          initial={{ contract_id, active: true }}
          fields={() => (
            <>
              <Field name="fm_code" label="FM code" required />
              <Field name="description" label="Description" required />
              <Field name="active" label="Active" checkbox />
            </>
          )}
        />
      )}
    </ContractFrame>
  );
}
