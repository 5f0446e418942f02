import { programmesApi } from '@precinct/shared-api/contracts';
import { DeleteAction, EnableActions, ListScreen, NewAction } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { contractTab, programmeAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { programmeColumns } from './programme-columns';

const columns = programmeColumns('supplier_name');

export default function ContractProgrammesPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ListScreen
          name="client-contract-programmes"
          list={programmesApi.list}
          export={programmesApi.export}
          import={programmesApi.import}
          params={{ contract_id }}
          columns={columns}
          link={programmeAddress}
          empty="A programme says how often one type of equipment or property is maintained. Add one, or import a CSV file from the Settings menu."
        >
          <NewAction
            endpoint={{ access: 'client_contract_program:create' }}
            label="New programme"
            onClick={() => void navigate(contractTab(contract_id, 'maintenance-program/add'))}
          />
          <EnableActions endpoint={programmesApi.setActive} />
          <DeleteAction endpoint={programmesApi.delete} />
        </ListScreen>
      )}
    </ContractFrame>
  );
}
