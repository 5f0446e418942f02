import './checklists.css';
import { type ChecklistTemplate, checklistTemplatesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import {
  FormDialog,
  Icon,
  messages,
  Page,
  RecordPage,
  SplitLayout,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { ContractTrail } from '../trees/ContractTrail';
import { useMay } from '../trees/use-may';
import { ChecklistFields } from './ChecklistFields';
import { ChecklistEditor } from './editor/ChecklistEditor';
import { ChecklistPreview } from './preview/ChecklistPreview';

const TONES = { Active: 'success', Inactive: 'neutral' } as const;

function ChecklistView({ checklist }: { checklist: ChecklistTemplate }): ReactElement {
  const { contract_id, master_name, description } = checklist;
  const may = useMay(checklistTemplatesApi, contract_id);
  const [isEditing, setEditing] = useState(false);
  return (
    <Page
      title={checklist.name}
      status={<StatusTag status={checklist.active ? 'Active' : 'Inactive'} tones={TONES} />}
      subtitle={
        <>
          {description && `${description} · `}
          {master_name && `Cloned from ${master_name} · `}
          {contract_id ? (
            <ContractTrail contract_id={contract_id} tab="checkList-template" label="Checklists" />
          ) : (
            'Master checklist'
          )}
        </>
      }
      actions={
        may('update') && (
          <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
            Edit
          </Button>
        )
      }
    >
      <SplitLayout wideAside aside={<ChecklistPreview checklist={checklist} />}>
        <ChecklistEditor checklist={checklist} may={may} />
      </SplitLayout>
      {isEditing && (
        <FormDialog
          title="Edit checklist"
          endpoint={checklistTemplatesApi.update}
          initial={checklist}
          success={messages.updated}
          onClose={() => setEditing(false)}
        >
          <ChecklistFields />
        </FormDialog>
      )}
    </Page>
  );
}

export default function ChecklistPage(): ReactElement {
  return (
    <RecordPage query={useApi(checklistTemplatesApi.get, { id: useRecordId('checklistId') })}>
      {(checklist) => <ChecklistView key={checklist.id} checklist={checklist} />}
    </RecordPage>
  );
}
