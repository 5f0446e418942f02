import {
  contractLookups,
  type EquipmentGroup,
  equipmentStructureApi,
  masterCategoriesApi,
} from '@precinct/shared-api/contracts';
import { fieldsOf, FormDialog, messages, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { NodeInput } from '../../trees/NodeInput';
import { TreeTools } from '../../trees/TreeTools';
import { useMay } from '../../trees/use-may';

const { create, update, deleteOne } = equipmentStructureApi;
const Field = fieldsOf(create);

interface TypeToolsProps {
  contract_id: number | undefined;
  types: EquipmentGroup[];
  selected: EquipmentGroup | undefined;
  onSelect: (id: number | undefined) => void;
}

export function TypeTools({ contract_id, types, selected, onSelect }: TypeToolsProps): ReactElement {
  const fields = (id?: number): ReactElement => (
    <>
      <Field name="name" label="Name" required />
      <Field name="parent_id" label="Kind of">
        <NodeInput nodes={types} outside={id} />
      </Field>
      <Field
        name="service_category_id"
        label="Service category"
        hint="It holds for the types beneath too, and decides which suppliers cover the equipment."
      >
        {contract_id ? (
          <Picker allowClear lookup={contractLookups.serviceCategories} params={{ contract_id }} />
        ) : (
          <Picker allowClear lookup={masterCategoriesApi.search} params={{}} />
        )}
      </Field>
    </>
  );
  return (
    <TreeTools
      noun="type"
      selected={selected}
      may={useMay(equipmentStructureApi, contract_id)}
      add={(close) => (
        <FormDialog
          title="New equipment type"
          endpoint={create}
          initial={{ contract_id, parent_id: selected?.id }}
          success={messages.added}
          onSaved={({ id }) => onSelect(id)}
          onClose={close}
        >
          {fields()}
        </FormDialog>
      )}
      edit={(type, close) => (
        <FormDialog
          title={`Edit ${type.name}`}
          endpoint={update}
          initial={type}
          success={messages.updated}
          onClose={close}
        >
          {fields(type.id)}
        </FormDialog>
      )}
      remove={({ id, path, parent_id }, close) => (
        <FormDialog
          danger
          title={messages.confirmDelete}
          width={460}
          endpoint={deleteOne}
          initial={{ id }}
          submitLabel="Delete"
          success={messages.deleted}
          onSaved={() => onSelect(parent_id ?? undefined)}
          onClose={close}
        >
          <p>{path}</p>
        </FormDialog>
      )}
    />
  );
}
