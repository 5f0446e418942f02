import { type ContractHeading, rateGroupsApi, type RateRow, ratesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import {
  DeleteAction,
  EnableActions,
  type ListColumn,
  ListScreen,
  Loaded,
  NewAction,
  SelectionAction,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { contractTab, rateAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { TreePane } from '../trees/TreePane';
import { useBranch } from '../trees/use-branch';
import { AdjustmentDialog } from './AdjustmentDialog';
import { CloneRatesAction } from './CloneRatesAction';
import { GroupTools } from './GroupTools';

const columns: ListColumn<RateRow>[] = [
  { key: 'sor_code', width: 110 },
  { key: 'name', width: 220, grow: true },
  { key: 'status', width: 90 },
  { key: 'unit_of_measurement', width: 80 },
  { key: 'unit_price', width: 110 },
  { key: 'effective_date', width: 116 },
  { key: 'next_unit_price', width: 110 },
];

function RateList({ contract }: { contract: ContractHeading }): ReactElement {
  const contract_id = contract.id;
  const navigate = useNavigate();
  const { search } = useLocation();
  const [group_id, selectGroup] = useBranch('group');
  return (
    <Loaded query={useApi(rateGroupsApi.list, { contract_id, limit: -1 })}>
      {({ items: groups }) => (
        <div className="with-tree">
          <TreePane
            label="Groups of rates"
            top="All rates"
            nodes={groups}
            selected={group_id}
            onSelect={selectGroup}
            note={({ rate_count }) => rate_count > 0 && rate_count.toLocaleString('en')}
            tools={
              <GroupTools
                contract_id={contract_id}
                groups={groups}
                selected={groups.find(({ id }) => id === group_id)}
                onSelect={selectGroup}
              />
            }
          />
          <ListScreen
            name="client-contract-sor"
            list={ratesApi.list}
            params={{ contract_id, group_id }}
            export={ratesApi.export}
            import={ratesApi.import}
            columns={columns}
            link={rateAddress}
            empty="Add a group and then its rates, or import a CSV file from the Settings menu."
          >
            <NewAction
              endpoint={ratesApi.create}
              label="New rate"
              onClick={() => void navigate(contractTab(contract_id, `sor/add${search}`))}
            />
            <SelectionAction endpoint={ratesApi.adjustPrices} label="Adjust prices" icon="adjust">
              {(selection) => <AdjustmentDialog {...selection} contract={contract} />}
            </SelectionAction>
            <CloneRatesAction contract={contract} />
            <EnableActions endpoint={ratesApi.setActive} />
            <DeleteAction endpoint={ratesApi.delete} />
          </ListScreen>
        </div>
      )}
    </Loaded>
  );
}

export default function RateListPage(): ReactElement {
  return <ContractFrame>{(contract) => <RateList contract={contract} />}</ContractFrame>;
}
