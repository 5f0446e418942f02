import {
  type ApprovalRequest,
  awaitingApi,
  type Decision,
  type NextStep,
} from '@precinct/shared-api/approvals';
import { fieldsOf, formatMoney, FormDialog, toast } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(awaitingApi.decide);

/** Who is next, and the buttons for a user who is. */
export function NextDecision({ step, request }: { step: NextStep; request: ApprovalRequest }): ReactElement {
  const [decision, setDecision] = useState<Decision>();
  const isRejecting = decision === 'Rejected';
  const verb = isRejecting ? 'Reject' : 'Approve';
  return (
    <div className="approval-next">
      <p>
        {step.approvers.length > 0
          ? `Waits for ${step.approvers.join(' or ')}, as ${step.role_name}.`
          : `Waits for the role ${step.role_name}, but nobody who has it here can decide.`}
      </p>
      {step.why_not ? (
        <small>{step.why_not}.</small>
      ) : (
        <div className="page-actions">
          <Button type="primary" onClick={() => setDecision('Approved')}>
            Approve
          </Button>
          <Button onClick={() => setDecision('Rejected')}>Reject</Button>
        </div>
      )}
      {step.is_override && (
        <small>You can decide only as a super user, which is logged as an override.</small>
      )}
      {decision && (
        <FormDialog
          title={`${verb}: ${request.label}, ${formatMoney(request.amount)}`}
          endpoint={awaitingApi.decide}
          initial={{ ids: [step.id], decision }}
          submitLabel={verb}
          danger={isRejecting}
          onClose={() => setDecision(undefined)}
          onSaved={({ skipped: [refusal] }) =>
            refusal ? toast.warning(refusal.reason) : toast.success(decision)
          }
        >
          <Field
            name="remark"
            label={isRejecting ? 'Reason' : 'Remark'}
            required={isRejecting}
            hint={isRejecting && `It goes back to ${request.submitted_by_name}, who sees this.`}
          >
            <Input.TextArea rows={3} />
          </Field>
        </FormDialog>
      )}
    </div>
  );
}
