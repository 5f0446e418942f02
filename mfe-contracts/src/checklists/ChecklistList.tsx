import { type ChecklistTemplateRow, checklistTemplatesApi, MASTERS } from '@precinct/shared-api/contracts';
import {
  DeleteAction,
  EnableActions,
  fieldsOf,
  type ListColumn,
  ListScreen,
  messages,
  MultiPicker,
  NewAction,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { CopyAction } from '../CopyAction';
import { checklistAddress } from '../addresses';
import { checklistListAddress } from './checklist-list-address';

const masterColumns: ListColumn<ChecklistTemplateRow>[] = [
  { key: 'name', width: 260, grow: true },
  { key: 'description', width: 300, grow: true },
  { key: 'entry_count', width: 90 },
  { key: 'active', width: 90 },
];
const columns: ListColumn<ChecklistTemplateRow>[] = [...masterColumns, { key: 'master_name', width: 220 }];

const Field = fieldsOf(checklistTemplatesApi.cloneMaster);

/** Without a contract, it lists the masters. */
export function ChecklistList({ contract_id }: { contract_id?: number }): ReactElement {
  const navigate = useNavigate();
  return (
    <ListScreen
      name={contract_id ? 'client-contract-checklists' : 'master-checklists'}
      list={checklistTemplatesApi.list}
      export={checklistTemplatesApi.export}
      import={checklistTemplatesApi.import}
      params={contract_id ? { contract_id } : MASTERS}
      columns={contract_id ? columns : masterColumns}
      link={checklistAddress}
      empty={`${contract_id ? 'Start with Clone master, add your own' : 'Add one'}, or import a CSV file from the Settings menu.`}
    >
      <NewAction
        endpoint={checklistTemplatesApi.create}
        label="New checklist"
        onClick={() => void navigate(`${checklistListAddress(contract_id)}/add`)}
      />
      {contract_id && (
        <CopyAction
          endpoint={checklistTemplatesApi.cloneMaster}
          initial={{ contract_id }}
          label="Clone master"
          submitLabel="Clone"
          icon="copy"
          noun={['checklist', 'checklists']}
        >
          <Field
            name="ids"
            label="Master checklists"
            hint="The contract gets its own copy of each."
            required={messages.noSelection}
          >
            <MultiPicker
              lookup={checklistTemplatesApi.search}
              params={{}}
              empty="There are no master checklists yet"
            />
          </Field>
        </CopyAction>
      )}
      <EnableActions endpoint={checklistTemplatesApi.setActive} />
      <DeleteAction endpoint={checklistTemplatesApi.delete} />
    </ListScreen>
  );
}
