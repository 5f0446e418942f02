import {
  MASTERS,
  masterCategoriesApi,
  serviceCategoriesApi,
  type ServiceCategory,
} from '@precinct/shared-api/contracts';
import { fieldsOf, type ListColumn, ListScreen, NewAction, Picker } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { CopyAction } from '../CopyAction';
import { CategoryDialog } from './CategoryDialog';

const columns: ListColumn<ServiceCategory>[] = [
  { key: 'path', width: 260, grow: true },
  { key: 'fault_types', width: 320, grow: true },
  { key: 'active', width: 90 },
];

const Field = fieldsOf(serviceCategoriesApi.cloneMaster);

interface CategoryListProps {
  contract_id?: number;
  onOpen: (category: ServiceCategory) => void;
}

export function CategoryList({ contract_id, onOpen }: CategoryListProps): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const { create } = contract_id ? serviceCategoriesApi : masterCategoriesApi;
  const add = <NewAction endpoint={create} label="New category" onClick={() => setAdding(true)} />;
  return (
    <>
      {contract_id ? (
        <ListScreen
          name="client-contract-categories"
          list={serviceCategoriesApi.list}
          export={serviceCategoriesApi.export}
          import={serviceCategoriesApi.import}
          params={{ contract_id }}
          columns={columns}
          onOpen={onOpen}
          empty="Start with Clone master, add your own, or import a CSV file from the Settings menu."
        >
          {add}
          <CopyAction
            endpoint={serviceCategoriesApi.cloneMaster}
            initial={{ contract_id }}
            label="Clone master"
            submitLabel="Clone"
            icon="copy"
            noun={serviceCategoriesApi.list.noun}
          >
            <Field
              name="root_id"
              label="Branch"
              hint="Copies the master categories that this contract lacks, with their fault types."
            >
              <Picker
                lookup={masterCategoriesApi.search}
                params={{}}
                placeholder="All master categories"
                allowClear
              />
            </Field>
          </CopyAction>
        </ListScreen>
      ) : (
        <ListScreen
          name="master-categories"
          list={masterCategoriesApi.list}
          export={masterCategoriesApi.export}
          import={masterCategoriesApi.import}
          params={MASTERS}
          columns={columns}
          onOpen={onOpen}
          empty="Add one, or import a CSV file from the Settings menu."
        >
          {add}
        </ListScreen>
      )}
      {isAdding && (
        <CategoryDialog category={{ contract_id, active: true }} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
