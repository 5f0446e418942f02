import { awaitingApi, type AwaitingApproval, type Decision } from '@precinct/shared-api/approvals';
import { Facts, fieldsOf, formatInstant, formatMoney, FormDialog, toast } from '@precinct/shared-ui';
import { Divider, Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(awaitingApi.decide);

export const VERBS: Record<Decision, string> = { Approved: 'Approve', Rejected: 'Reject' };

export function DecisionRemark({ decision }: { decision: Decision }): ReactElement {
  const isRejecting = decision === 'Rejected';
  return (
    <Field
      name="remark"
      label={isRejecting ? 'Reason' : 'Remark'}
      required={isRejecting}
      hint={isRejecting && 'The author sees this, and can submit again.'}
    >
      <Input.TextArea rows={2} />
    </Field>
  );
}

interface DecisionDialogProps {
  row: AwaitingApproval;
  decision: Decision;
  onClose: () => void;
}

export function DecisionDialog({ row, decision, onClose }: DecisionDialogProps): ReactElement {
  return (
    <FormDialog
      title={`${VERBS[decision]} ${row.document_number}`}
      endpoint={awaitingApi.decide}
      initial={{ ids: [row.id], decision }}
      submitLabel={VERBS[decision]}
      danger={decision === 'Rejected'}
      onClose={onClose}
      onSaved={({ skipped: [refusal] }) =>
        refusal ? toast.warning(refusal.reason) : toast.success(decision)
      }
    >
      <Facts
        wide={[row.label]}
        items={{
          [row.label]: row.summary,
          Amount: formatMoney(row.amount),
          Supplier: row.payee,
          Contract: row.contract_name,
          Submitted: `${row.submitted_by_name}, ${formatInstant(row.submitted_at, row.time_zone)}`,
          'You decide as': `${row.role_name}, level ${row.sequence} of ${row.level_count}`,
          'Standing in for': row.on_behalf_of_name ?? false,
        }}
      />
      <Divider size="small" />
      <DecisionRemark decision={decision} />
    </FormDialog>
  );
}
