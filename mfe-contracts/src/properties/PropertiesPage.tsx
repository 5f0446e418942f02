import { propertiesApi, type Property } from '@precinct/shared-api/contracts';
import { DeleteAction, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { propertyAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { useBranch } from '../trees/use-branch';
import { BranchChip } from './BranchChip';
import { MassEditAction } from './MassEditAction';
import { NewPropertyDialog } from './property-dialogs';
import { PropertyTree } from './PropertyTree';

const columns: ListColumn<Property>[] = [
  { key: 'name', width: 210, grow: true },
  { key: 'parent_path', width: 120, grow: true },
  { key: 'type', width: 96 },
  { key: 'code', width: 84 },
  { key: 'postal_code', width: 104 },
  { key: 'floors', width: 80 },
  { key: 'dwelling_units', width: 96 },
];

function Properties({ contract_id }: { contract_id: number }): ReactElement {
  const [within, showBranch] = useBranch('within');
  const [isAdding, setAdding] = useState(false);
  return (
    <div className="with-tree">
      <PropertyTree contractId={contract_id} selected={within} onSelect={showBranch} />
      <ListScreen
        name="client-contract-properties"
        list={propertiesApi.list}
        params={{ contract_id, within }}
        export={propertiesApi.export}
        import={propertiesApi.import}
        columns={columns}
        empty="Add one, or import a CSV file from the Settings menu."
        link={propertyAddress}
      >
        <NewAction endpoint={propertiesApi.create} label="New property" onClick={() => setAdding(true)} />
        <MassEditAction />
        <DeleteAction endpoint={propertiesApi.delete} />
        {within && <BranchChip contract_id={contract_id} id={within} onClear={() => showBranch(undefined)} />}
      </ListScreen>
      {isAdding && (
        <NewPropertyDialog contract_id={contract_id} parent_id={within} onClose={() => setAdding(false)} />
      )}
    </div>
  );
}

export default function PropertiesPage(): ReactElement {
  return <ContractFrame>{({ id }) => <Properties contract_id={id} />}</ContractFrame>;
}
