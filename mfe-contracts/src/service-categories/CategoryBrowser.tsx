import { serviceCategoriesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { TreePane } from '../trees/TreePane';
import { useBranch } from '../trees/use-branch';
import { CategoryDetails } from './CategoryDetails';
import { CategoryList } from './CategoryList';

/** A contract's categories, or without one the master ones: the tree, and beside it all of them or the selected one. */
export function CategoryBrowser({ contract_id }: { contract_id?: number }): ReactElement {
  const [selectedId, select] = useBranch('category');
  return (
    <Loaded query={useApi(serviceCategoriesApi.tree, { contract_id })}>
      {({ items }) => {
        const selected = items.find(({ id }) => id === selectedId);
        return (
          <div className="with-tree">
            <TreePane
              label="Service categories"
              top="All categories"
              nodes={items}
              selected={selected?.id}
              onSelect={select}
              note={({ active }) => !active && 'inactive'}
            />
            {selected ? (
              <CategoryDetails
                key={selected.id}
                category={selected}
                onDeleted={() => select(selected.parent_id ?? undefined)}
              />
            ) : (
              <CategoryList contract_id={contract_id} onOpen={({ id }) => select(id)} />
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
