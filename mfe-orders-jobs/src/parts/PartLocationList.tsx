import { contractLookups } from '@precinct/shared-api/contracts';
import { type PartLocation, partLocationsApi } from '@precinct/shared-api/lifts';
import { fieldsOf, type ListColumn, Picker, ResourceList, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(partLocationsApi.create);
const OFFERED = { permission: partLocationsApi.create.access };

const columns: ListColumn<PartLocation>[] = [
  { key: 'name', width: 240, grow: true },
  { key: 'contract_name', width: 240, grow: true },
  { key: 'active', width: 100 },
];

function ContractField(): ReactElement {
  useDefaultContract(Form.useFormInstance(), contractLookups.contracts, OFFERED);
  return (
    <Field name="contract_id" label="Contract" required>
      <Picker lookup={contractLookups.contracts} params={OFFERED} />
    </Field>
  );
}

export function PartLocationList(): ReactElement {
  return (
    <ResourceList
      name="part-locations"
      resource={partLocationsApi}
      columns={columns}
      empty="Name the spots in an asset where parts sit, such as Car door or Landing 5."
      initial={{ active: true }}
      fields={(row) => (
        <>
          {!row && <ContractField />}
          <Field name="name" label="Name" required />
          <Field name="active" label="Active" checkbox />
        </>
      )}
    />
  );
}
