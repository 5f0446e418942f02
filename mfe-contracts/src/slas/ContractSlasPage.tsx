import { prioritySetsApi, slasApi } from '@precinct/shared-api/contracts';
import { DeleteAction, EnableActions, fieldsOf, ListScreen, NewAction, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { CopyAction } from '../CopyAction';
import { contractTab, slaAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { SlaScopeFields } from './SlaScopeFields';
import { slaColumns } from './sla-columns';

const Field = fieldsOf(slasApi.applySet);

export default function ContractSlasPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ListScreen
          name="client-contract-slas"
          list={slasApi.list}
          export={slasApi.export}
          params={{ contract_id }}
          columns={slaColumns}
          link={slaAddress}
          empty="Without one, cases and orders have no due times. The quickest start is Add from priority set."
        >
          <NewAction
            endpoint={slasApi.create}
            label="New SLA"
            onClick={() => void navigate(contractTab(contract_id, 'sla/add'))}
          />
          <CopyAction
            endpoint={slasApi.applySet}
            initial={{ contract_id }}
            label="Add from priority set"
            icon="priority"
            noun={slasApi.list.noun}
          >
            <Field
              name="priority_set_id"
              label="Priority set"
              required
              hint="Each of its priorities that the contract lacks becomes an SLA."
            >
              <Picker lookup={prioritySetsApi.search} params={{ contract_id }} />
            </Field>
            <SlaScopeFields contract_id={contract_id} />
          </CopyAction>
          <EnableActions endpoint={slasApi.setActive} />
          <DeleteAction endpoint={slasApi.delete} />
        </ListScreen>
      )}
    </ContractFrame>
  );
}
