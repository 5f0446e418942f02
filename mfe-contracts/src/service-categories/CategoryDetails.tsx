import {
  masterCategoriesApi,
  serviceCategoriesApi,
  type ServiceCategory,
} from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { allowsRows, ColumnLayout, Facts, FormDialog, Icon, messages, Section } from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import { type ReactElement, useState } from 'react';
import { CategoryDialog } from './CategoryDialog';
import { FaultTypes } from './FaultTypes';

const ACTIONS = [
  { action: 'create', label: 'Add a subcategory', icon: 'add' },
  { action: 'update', label: 'Edit', icon: 'edit' },
  { action: 'deleteOne', label: 'Delete category', icon: 'delete' },
] as const;

export function CategoryDetails({
  category,
  onDeleted,
}: {
  category: ServiceCategory;
  onDeleted: () => void;
}): ReactElement {
  const { id, contract_id } = category;
  const api = contract_id ? serviceCategoriesApi : masterCategoriesApi;
  const can = useCan();
  const [dialog, setDialog] = useState<(typeof ACTIONS)[number]['action']>();
  const close = (): void => setDialog(undefined);
  const actions = ACTIONS.filter(({ action }) =>
    allowsRows(can, api[action], { contract_id, lft: null }),
  ).map(({ action, label, icon }) => (
    <Button key={action} icon={<Icon name={icon} />} onClick={() => setDialog(action)}>
      {label}
    </Button>
  ));
  return (
    <div style={{ flex: 1, minWidth: 0, overflow: 'auto' }}>
      <ColumnLayout>
        <Section title={category.name} actions={<Flex gap={8}>{actions}</Flex>}>
          <Facts items={{ Path: category.path, Active: category.active ? 'Yes' : 'No' }} />
        </Section>
        <FaultTypes category={category} />
      </ColumnLayout>
      {dialog === 'create' && (
        <CategoryDialog category={{ contract_id, parent_id: id, active: true }} onClose={close} />
      )}
      {dialog === 'update' && <CategoryDialog category={category} onClose={close} />}
      {dialog === 'deleteOne' && (
        <FormDialog
          danger
          title={messages.confirmDelete}
          width={460}
          endpoint={api.deleteOne}
          initial={{ id, contract_id: contract_id ?? undefined }}
          submitLabel="Delete"
          success={messages.deleted}
          onClose={close}
          onSaved={onDeleted}
        >
          <p>
            {category.path} can be deleted only if nothing refers to it. Otherwise, edit it and make it
            inactive.
          </p>
        </FormDialog>
      )}
    </div>
  );
}
