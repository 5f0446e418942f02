import { checklistTemplatesApi } from '@precinct/shared-api/contracts';
import { ApiForm, ColumnLayout, messages, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { checklistAddress } from '../addresses';
import { useMay } from '../trees/use-may';
import { checklistListAddress } from './checklist-list-address';
import { ChecklistFields } from './ChecklistFields';

/** Without a contract, it adds a master. */
export function NewChecklist({ contract_id }: { contract_id?: number }): ReactElement {
  const navigate = useNavigate();
  if (!useMay(checklistTemplatesApi, contract_id)('create'))
    return <p className="notice">You may not add checklists here.</p>;
  return (
    <ColumnLayout narrow>
      <Section title="New checklist" hint="Name it first. Its groups and entries come next.">
        <ApiForm
          endpoint={checklistTemplatesApi.create}
          initial={{ contract_id, active: true }}
          success={messages.added}
          onSaved={(checklist) => void navigate(checklistAddress(checklist), { replace: true })}
          onCancel={() => void navigate(checklistListAddress(contract_id))}
        >
          <ChecklistFields />
        </ApiForm>
      </Section>
    </ColumnLayout>
  );
}
