import { contractLookups } from '@precinct/shared-api/contracts';
import { sftpSourcesApi } from '@precinct/shared-api/suppliers';
import { fieldsOf, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useFormContract } from '../../set-up/ContractField';

const Field = fieldsOf(sftpSourcesApi.create);

export function SupplierField(): ReactElement {
  return (
    <Field name="supplier_id" label="Supplier" required>
      <Picker
        lookup={contractLookups.suppliers}
        params={useFormContract()}
        empty="No supplier is linked to this contract"
      />
    </Field>
  );
}
