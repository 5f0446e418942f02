import { contractLookups, departmentCodesApi } from '@precinct/shared-api/contracts';
import { fieldsOf, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useFormContract } from '../client-contracts/ContractField';

const Field = fieldsOf(departmentCodesApi.create);

/** Chooses a property of the contract that the form around it holds. */
export function LocationField({ hint }: { hint?: string }): ReactElement {
  return (
    <Field name="property_id" label="Location" hint={hint} required>
      <Picker lookup={contractLookups.properties} params={useFormContract()} />
    </Field>
  );
}
