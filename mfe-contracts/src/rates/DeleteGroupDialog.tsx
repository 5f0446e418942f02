import { type RateGroup, rateGroupsApi, ratesApi } from '@precinct/shared-api/contracts';
import { fieldsOf, formatCount, FormDialog, messages } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import type { ReactElement } from 'react';
import { NodeInput } from '../trees/NodeInput';

const Field = fieldsOf(rateGroupsApi.deleteOne);

const FATES = [
  { value: false, label: 'Move to another group' },
  { value: true, label: 'Delete too' },
];

interface DeleteGroupDialogProps {
  group: RateGroup;
  groups: RateGroup[];
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteGroupDialog({
  group,
  groups,
  onDeleted,
  onClose,
}: DeleteGroupDialogProps): ReactElement {
  const [form] = Form.useForm();
  const deletesRates = Form.useWatch<boolean | undefined>('deleteItemsInGroup', form);
  const hasGroups = groups.some(({ parent_id }) => parent_id === group.id);
  return (
    <FormDialog
      danger
      title={messages.confirmDelete}
      width={480}
      form={form}
      endpoint={rateGroupsApi.deleteOne}
      initial={{ id: group.id, deleteItemsInGroup: false, sor_group_id: group.parent_id }}
      toInput={(values) => (values.deleteItemsInGroup ? { ...values, sor_group_id: null } : values)}
      submitLabel="Delete"
      success={messages.deleted}
      onSaved={onDeleted}
      onClose={onClose}
    >
      <p style={{ marginBottom: 12 }}>
        <strong>{group.path}</strong>
        {hasGroups && ', with the groups beneath it'}
      </p>
      {group.rate_count > 0 && (
        <>
          <Field name="deleteItemsInGroup" label={`Its ${formatCount(group.rate_count, ratesApi.list.noun)}`}>
            <Radio.Group aria-label="Its rates" options={FATES} />
          </Field>
          {!deletesRates && (
            <Field name="sor_group_id" label="Move to" required>
              <NodeInput nodes={groups} outside={group.id} placeholder="Choose a group" />
            </Field>
          )}
        </>
      )}
    </FormDialog>
  );
}
