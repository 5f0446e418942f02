import { contractLookups, coverageApi, type CoveredProperty } from '@precinct/shared-api/contracts';
import { DeleteAction, fieldsOf, type ListColumn, ListScreen, MultiPicker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CopyAction } from '../../CopyAction';
import { SupplierContractFrame } from '../SupplierContractFrame';

const columns: ListColumn<CoveredProperty>[] = [
  { key: 'property_name', width: 240, grow: true },
  { key: 'root_path', width: 360, grow: true },
  { key: 'type', width: 120 },
  { key: 'postal_code', width: 120 },
];

const Field = fieldsOf(coverageApi.addProperties);

export default function CoveredPropertiesPage(): ReactElement {
  return (
    <SupplierContractFrame>
      {({ contract_id }, params) => (
        <ListScreen
          name="supplier-contract-properties"
          list={coverageApi.properties}
          params={params}
          columns={columns}
          empty="With none listed, it covers the whole estate. Add some to limit the supplier to them."
        >
          <CopyAction
            primary
            endpoint={coverageApi.addProperties}
            initial={params}
            label="Add properties"
            icon="add"
            noun={coverageApi.properties.noun}
          >
            <Field
              name="property_ids"
              label="Properties"
              required
              hint="Each is covered with everything within it."
            >
              <MultiPicker
                lookup={contractLookups.properties}
                params={{ contract_id }}
                empty="The client contract has no properties yet"
              />
            </Field>
          </CopyAction>
          <DeleteAction
            endpoint={coverageApi.removeProperties}
            label="Remove"
            confirm="Take these off the supplier contract? With none left, it covers the whole estate."
          />
        </ListScreen>
      )}
    </SupplierContractFrame>
  );
}
