import './properties.css';
import { propertiesApi, type Property } from '@precinct/shared-api/contracts';
import { DeleteAction, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { BranchChip } from './BranchChip';
import { NewPropertyDialog, PropertyDialog } from './property-dialogs';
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
  const [address, setAddress] = useSearchParams();
  const [dialog, setDialog] = useState<'new' | Property>();
  const close = (): void => setDialog(undefined);
  // In the address, so that a link shares the branch along with the filters.
  const within = Number(/^\d{1,9}$/.exec(address.get('within') ?? '')) || undefined;

  function showBranch(id: number | undefined): void {
    const others = [...address].filter(([name]) => name !== 'within' && name !== 'page');
    setAddress(id ? [['within', String(id)], ...others] : others, { replace: true });
  }

  return (
    <div className="properties">
      <PropertyTree contractId={contract_id} selected={within} onSelect={showBranch} />
      <ListScreen
        name="client-contract-properties"
        list={propertiesApi.list}
        params={{ contract_id, within }}
        export={propertiesApi.export}
        import={propertiesApi.import}
        columns={columns}
        empty="Add one, or import a CSV file from the Settings menu."
        onOpen={setDialog}
      >
        <NewAction endpoint={propertiesApi.create} label="New property" onClick={() => setDialog('new')} />
        <DeleteAction endpoint={propertiesApi.delete} />
        {within && <BranchChip contract_id={contract_id} id={within} onClear={() => showBranch(undefined)} />}
      </ListScreen>
      {dialog === 'new' && <NewPropertyDialog contract_id={contract_id} parent_id={within} onClose={close} />}
      {typeof dialog === 'object' && <PropertyDialog row={dialog} onClose={close} />}
    </div>
  );
}

export default function PropertiesPage(): ReactElement {
  return <ContractFrame>{({ id }) => <Properties contract_id={id} />}</ContractFrame>;
}
