import { contractLookups } from '@precinct/shared-api/contracts';
import { type NotificationTemplate, templatesApi } from '@precinct/shared-api/notifications';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, Icon, messages, Picker, toast } from '@precinct/shared-ui';
import { App, Button, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { addressOf, listOf } from './addresses';
import { mayChange } from './may-change';

const Field = fieldsOf(templatesApi.clone);

interface TemplateActionsProps {
  template: NotificationTemplate;
  /** The contract whose tab shows it. */
  seenFrom?: number;
}

export function TemplateActions({ template, seenFrom }: TemplateActionsProps): ReactElement {
  const can = useCan();
  const navigate = useNavigate();
  const { modal } = App.useApp();
  const [isCloning, setCloning] = useState(false);
  const clone = useAction(templatesApi.clone);
  const remove = useAction(templatesApi.delete, { failure: messages.deleteFailed });
  const ids = [template.id];
  const isBorrowed = template.is_master && seenFrom !== undefined;
  const mayAddMaster = can('master_notification_template:create');

  function openCopy(contractId: number | null, { ids: [id] }: { ids: number[] }): void {
    toast.success(messages.cloned);
    if (id) void navigate(addressOf(contractId, id));
  }

  async function makeOwn(contract_id: number): Promise<void> {
    const copy = await clone.run({ ids, contract_id });
    if (!(copy instanceof ApiFailure)) openCopy(contract_id, copy);
  }

  function confirmDelete(): void {
    modal.confirm({
      title: messages.confirmDelete,
      content: template.is_master
        ? undefined
        : 'With none of its own for this trigger and medium, the contract follows the masters again.',
      okText: 'Delete',
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      async onOk() {
        // Leaving first spares the page from reading a template that is gone.
        await navigate(listOf(template.contract_id));
        if (!((await remove.run({ ids })) instanceof ApiFailure)) toast.success(messages.deleted);
      },
    });
  }

  if (isBorrowed) {
    return (
      <>
        {can('config_notification:create', { contract_id: seenFrom }) && (
          <Button
            type="primary"
            icon={<Icon name="copy" />}
            loading={clone.isRunning}
            onClick={() => void makeOwn(seenFrom)}
          >
            Copy to this contract
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      {(mayAddMaster || can('config_notification:create')) && (
        <Button icon={<Icon name="copy" />} onClick={() => setCloning(true)}>
          Clone
        </Button>
      )}
      {mayChange(can, 'delete', template.contract_id) && (
        <Button icon={<Icon name="delete" />} onClick={confirmDelete}>
          Delete
        </Button>
      )}
      {isCloning && (
        <CloneDialog
          template={template}
          mayAddMaster={mayAddMaster}
          onClose={() => setCloning(false)}
          onCloned={openCopy}
        />
      )}
    </>
  );
}

const CAN_HOLD_TEMPLATES = { permission: 'config_notification:create' };

interface CloneDialogProps {
  template: NotificationTemplate;
  mayAddMaster: boolean;
  onClose: () => void;
  onCloned: (contractId: number | null, copy: { ids: number[] }) => void;
}

function CloneDialog({ template, mayAddMaster, onClose, onCloned }: CloneDialogProps): ReactElement {
  const [form] = Form.useForm();
  const contractId = Form.useWatch<number | null | undefined>('contract_id', form) ?? null;
  const hint =
    contractId === template.contract_id
      ? 'A copy beside its original starts inactive.'
      : contractId
        ? `There, it replaces the masters for “${template.event_trigger_name}” by ${template.medium}.`
        : 'As a master, it holds on every contract that has none of its own.';
  return (
    <FormDialog
      title="Clone template"
      form={form}
      endpoint={templatesApi.clone}
      initial={{ ids: [template.id], contract_id: template.contract_id }}
      submitLabel="Clone"
      onClose={onClose}
      onSaved={(copy) => onCloned(contractId, copy)}
    >
      <Field name="contract_id" label="To contract" required={!mayAddMaster} hint={hint}>
        <Picker
          lookup={contractLookups.contracts}
          params={CAN_HOLD_TEMPLATES}
          allowClear
          placeholder={mayAddMaster ? 'None: among the masters' : undefined}
        />
      </Field>
    </FormDialog>
  );
}
