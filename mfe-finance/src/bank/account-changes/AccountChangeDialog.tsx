import { type AccountChange, accountChangesApi } from '@precinct/shared-api/bank';
import { useCan, useProfile } from '@precinct/shared-auth';
import { Facts, fieldsOf, formatInstant, FormDialog, toast } from '@precinct/shared-ui';
import { Divider, Form, Input, Modal, Radio } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(accountChangesApi.decide);

const DECISIONS = [
  { value: 'Approved', label: 'Approve' },
  { value: 'Rejected', label: 'Reject' },
];

function ChangeFacts({ change }: { change: AccountChange }): ReactElement {
  const byAndAt = (name: string | null, at: string): string =>
    [name, formatInstant(at, change.time_zone)].filter(Boolean).join(', ');
  return (
    <Facts
      wide={['Remark']}
      items={{
        'Old account': change.old_account ?? 'None',
        'New account': <strong>{change.new_account ?? 'None'}</strong>,
        Contract: change.contract_name,
        Entered: byAndAt(change.requested_by_name, change.requested_at),
        [change.status]: change.decided_at !== null && byAndAt(change.decided_by_name, change.decided_at),
        Remark: change.remark ?? false,
      }}
    />
  );
}

function DecisionFields(): ReactElement {
  const isRejecting = Form.useWatch<string | undefined>('decision') === 'Rejected';
  return (
    <>
      <Field
        name="decision"
        label="Decision"
        required
        hint="Before you approve, confirm the account with the payee, on a phone number that you already had."
      >
        <Radio.Group options={DECISIONS} />
      </Field>
      <Field name="remark" label={isRejecting ? 'Reason' : 'Remark'} required={isRejecting}>
        <Input.TextArea rows={2} />
      </Field>
    </>
  );
}

export function AccountChangeDialog({
  change,
  onClose,
}: {
  change: AccountChange;
  onClose: () => void;
}): ReactElement {
  const title = `Bank account of ${change.pay_to_name}`;
  const isPending = change.status === 'Pending';
  const isOwn = useProfile().id === change.requested_by;
  const mayDecide = useCan()(accountChangesApi.decide.access, { contract_id: change.contract_id });
  if (!isPending || isOwn || !mayDecide) {
    return (
      <Modal open title={title} footer={null} width={600} onCancel={onClose}>
        <ChangeFacts change={change} />
        {isPending && isOwn && (
          <p className="soft" style={{ marginTop: 12 }}>
            You entered it, so someone else must decide.
          </p>
        )}
      </Modal>
    );
  }
  return (
    <FormDialog
      title={title}
      width={600}
      endpoint={accountChangesApi.decide}
      initial={{ id: change.id }}
      submitLabel="Decide"
      onClose={onClose}
      onSaved={({ status }) => toast.success(status)}
    >
      <ChangeFacts change={change} />
      <Divider size="small" />
      <DecisionFields />
    </FormDialog>
  );
}
