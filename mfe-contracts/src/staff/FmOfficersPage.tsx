import { useProfile } from '@precinct/shared-auth';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { DutyList } from './DutyList';

export default function FmOfficersPage(): ReactElement {
  const { kind, organization } = useProfile();
  return (
    <ContractFrame>
      {({ id }) => (
        <DutyList
          contract_id={id}
          kind="fm-officer"
          companyId={kind === 'fm-officer' ? organization.id : undefined}
          empty="Give an officer a duty, and they can work on this contract."
        />
      )}
    </ContractFrame>
  );
}
