import { programmesApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { ApiForm, ColumnLayout, messages, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { contractTab, programmeAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { ProgrammeFields } from './ProgrammeFields';

export default function NewProgrammePage(): ReactElement {
  const navigate = useNavigate();
  const can = useCan();
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ColumnLayout narrow>
          <Section title="New programme">
            <ApiForm
              endpoint={programmesApi.create}
              initial={{ contract_id, active: true }}
              readOnly={!can('client_contract_program:create', { contract_id })}
              success={messages.added}
              onSaved={(programme) => void navigate(programmeAddress(programme), { replace: true })}
              onCancel={() => void navigate(contractTab(contract_id, 'maintenance-program'))}
            >
              <ProgrammeFields />
            </ApiForm>
          </Section>
        </ColumnLayout>
      )}
    </ContractFrame>
  );
}
