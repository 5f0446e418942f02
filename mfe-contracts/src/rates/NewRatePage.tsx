import { type ContractHeading, ratesApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { ApiForm, messages, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { contractTab, rateAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { useBranch } from '../trees/use-branch';
import { RateTabs } from './form/RateTabs';
import { todayIn } from '../today-in';

const DEFAULTS = {
  active: true,
  min_qty: 0,
  max_qty: 9999,
  number_of_required_signature: 0,
  is_allow_auto_fill_checklist_mobile: true,
};

/** It starts in the group that the list was showing. */
function NewRate({ contract }: { contract: ContractHeading }): ReactElement {
  const navigate = useNavigate();
  const { search } = useLocation();
  const [sor_group_id] = useBranch('group');
  return (
    <Section title="New rate">
      <ApiForm
        endpoint={ratesApi.create}
        initial={{ ...DEFAULTS, contract_id: contract.id, sor_group_id, effective_date: todayIn(contract) }}
        success={messages.added}
        onSaved={(rate) => void navigate(rateAddress(rate), { replace: true })}
        onCancel={() => void navigate(contractTab(contract.id, `sor${search}`))}
      >
        <RateTabs contract_id={contract.id} />
      </ApiForm>
    </Section>
  );
}

export default function NewRatePage(): ReactElement {
  const can = useCan();
  return (
    <ContractFrame>
      {(contract) =>
        can('sor:create', { contract_id: contract.id }) ? (
          <NewRate contract={contract} />
        ) : (
          <p className="notice">You may not add rates to this contract.</p>
        )
      }
    </ContractFrame>
  );
}
