import { type RateGroup, rateGroupsApi } from '@precinct/shared-api/contracts';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { NodeInput } from '../trees/NodeInput';
import { TreeTools } from '../trees/TreeTools';
import { useMay } from '../trees/use-may';
import { DeleteGroupDialog } from './DeleteGroupDialog';

const Field = fieldsOf(rateGroupsApi.create);

interface GroupToolsProps {
  contract_id: number;
  groups: RateGroup[];
  selected: RateGroup | undefined;
  onSelect: (id: number | undefined) => void;
}

export function GroupTools({ contract_id, groups, selected, onSelect }: GroupToolsProps): ReactElement {
  const fields = (id?: number): ReactElement => (
    <>
      <Field name="name" label="Name" required />
      <Field name="parent_id" label="Beneath">
        <NodeInput nodes={groups} outside={id} />
      </Field>
    </>
  );
  return (
    <TreeTools
      noun="group"
      selected={selected}
      may={useMay(rateGroupsApi, contract_id)}
      add={(close) => (
        <FormDialog
          title="New group of rates"
          endpoint={rateGroupsApi.create}
          initial={{ contract_id, parent_id: selected?.id }}
          success={messages.added}
          onSaved={({ id }) => onSelect(id)}
          onClose={close}
        >
          {fields()}
        </FormDialog>
      )}
      edit={(group, close) => (
        <FormDialog
          title={`Edit ${group.name}`}
          endpoint={rateGroupsApi.update}
          initial={group}
          success={messages.updated}
          onClose={close}
        >
          {fields(group.id)}
        </FormDialog>
      )}
      remove={(group, close) => (
        <DeleteGroupDialog
          group={group}
          groups={groups}
          onDeleted={() => onSelect(group.parent_id ?? undefined)}
          onClose={close}
        />
      )}
    />
  );
}
