import { equipmentApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { ApiForm, messages, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { contractTab, equipmentAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { useBranch } from '../trees/use-branch';
import { AssetFields } from './AssetFields';
import { useAssetForm } from './use-asset-form';

/** It starts with the type and location that the list was showing. */
function NewAsset({ contract_id }: { contract_id: number }): ReactElement {
  const navigate = useNavigate();
  const { search } = useLocation();
  const [equipment_group_id] = useBranch('type');
  const [property_id] = useBranch('within');
  const { customFields, ...form } = useAssetForm(contract_id);
  return (
    <Section title="New asset">
      <ApiForm
        {...form}
        endpoint={equipmentApi.create}
        initial={{ contract_id, equipment_group_id, property_id }}
        success={messages.added}
        onSaved={(asset) => void navigate(equipmentAddress(asset), { replace: true })}
        onCancel={() => void navigate(contractTab(contract_id, `equipment${search}`))}
      >
        <AssetFields contract_id={contract_id} customFields={customFields} />
      </ApiForm>
    </Section>
  );
}

export default function NewAssetPage(): ReactElement {
  const can = useCan();
  return (
    <ContractFrame>
      {({ id }) =>
        can('equipment:create', { contract_id: id, anywhere: true }) ? (
          <NewAsset contract_id={id} />
        ) : (
          <p className="notice">You may not add equipment to this contract.</p>
        )
      }
    </ContractFrame>
  );
}
