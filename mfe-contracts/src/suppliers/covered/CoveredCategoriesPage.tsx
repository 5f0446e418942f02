import { contractLookups, coverageApi, type CoveredCategory } from '@precinct/shared-api/contracts';
import { DeleteAction, fieldsOf, type ListColumn, ListScreen, MultiPicker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CopyAction } from '../../CopyAction';
import { SupplierContractFrame } from '../SupplierContractFrame';

const columns: ListColumn<CoveredCategory>[] = [{ key: 'path', width: 400, grow: true }];

const Field = fieldsOf(coverageApi.addCategories);

export default function CoveredCategoriesPage(): ReactElement {
  return (
    <SupplierContractFrame>
      {({ contract_id }, params) => (
        <ListScreen
          name="supplier-contract-categories"
          list={coverageApi.categories}
          params={params}
          columns={columns}
          empty="With none listed, it covers every category. Add some to limit the supplier to them."
        >
          <CopyAction
            primary
            endpoint={coverageApi.addCategories}
            initial={params}
            label="Add categories"
            icon="add"
            noun={coverageApi.categories.noun}
          >
            <Field
              name="service_category_ids"
              label="Categories"
              required
              hint="Each is covered with all the categories beneath it."
            >
              <MultiPicker
                lookup={contractLookups.serviceCategories}
                params={{ contract_id }}
                empty="The client contract has no categories yet"
              />
            </Field>
          </CopyAction>
          <DeleteAction
            endpoint={coverageApi.removeCategories}
            label="Remove"
            confirm="Take these off the supplier contract? With none left, it covers every category."
          />
        </ListScreen>
      )}
    </SupplierContractFrame>
  );
}
