import { type ContractRow, contractsApi } from '@precinct/shared-api/contracts';
import { DeleteAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { NewContractDialog } from './contract-dialogs';
import { contractAddress } from '../addresses';

const columns: ListColumn<ContractRow>[] = [
  { key: 'code', width: 110 },
  { key: 'name', width: 200, grow: true },
  { key: 'client_name', width: 180, grow: true },
  { key: 'kind' },
  { key: 'status', width: 110 },
  { key: 'start_date', width: 110 },
  { key: 'end_date', width: 110 },
  { key: 'contract_sum', width: 130 },
];

export default function ContractListPage(): ReactElement {
  const navigate = useNavigate();
  const [isCreating, setCreating] = useState(false);
  return (
    <Page title="Client contracts">
      <ListScreen
        name="client-contract-listing"
        list={contractsApi.list}
        export={contractsApi.export}
        columns={columns}
        link={contractAddress}
      >
        <NewAction endpoint={contractsApi.create} label="New contract" onClick={() => setCreating(true)} />
        <DeleteAction endpoint={contractsApi.delete} />
      </ListScreen>
      {isCreating && (
        <NewContractDialog
          onClose={() => setCreating(false)}
          onCreated={(contract) => void navigate(contractAddress(contract))}
        />
      )}
    </Page>
  );
}
