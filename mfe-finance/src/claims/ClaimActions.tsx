import { type Claim, claimsApi } from '@precinct/shared-api/suppliers';
import { useAction, useCan } from '@precinct/shared-auth';
import { DialogButton, fieldsOf, formatCount, formatMoney, FormDialog, messages } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { useClaimAddresses } from './use-claim-addresses';

const Field = fieldsOf(claimsApi.reject);

export function ClaimActions({ claim }: { claim: Claim }): ReactNode {
  const can = useCan();
  const { isSupplier } = useClaimAddresses();
  const ordering = useAction(claimsApi.raiseOrders);
  const { id, claim_number, contract_id, payable, not_verified } = claim;
  if (claim.status !== 'Submitted') return null;
  const decides = !isSupplier && can('maintenance_claim:allow_decide_claim', { contract_id });
  const dialog = { initial: { id }, success: messages.updated };
  return (
    <>
      {decides && !claim.why_not_accepted && (
        <DialogButton primary label={`Accept ${formatMoney(payable.amount)}`}>
          {(close) => (
            <FormDialog
              {...dialog}
              title={`Accept ${claim_number}`}
              endpoint={claimsApi.accept}
              initial={{ id, amount: payable.amount }}
              submitLabel="Accept"
              onClose={close}
            >
              <p>
                This books an AP invoice of {formatMoney(payable.amount)} before GST, for{' '}
                {formatCount(payable.visits, ['verified visit', 'verified visits'])}.{' '}
                {not_verified.visits > 0 &&
                  `The other ${not_verified.visits} can be claimed again once verified.`}
              </p>
            </FormDialog>
          )}
        </DialogButton>
      )}
      {!isSupplier && claim.unordered_visits > 0 && can('order:create', { contract_id }) && (
        <Button type="primary" loading={ordering.isRunning} onClick={() => void ordering.run({ id })}>
          Create PWO
        </Button>
      )}
      {decides && (
        <DialogButton label="Reject">
          {(close) => (
            <FormDialog
              {...dialog}
              danger
              title={`Reject ${claim_number}`}
              endpoint={claimsApi.reject}
              submitLabel="Reject"
              onClose={close}
            >
              <Field name="remark" label="Reason" required>
                <Input.TextArea rows={3} />
              </Field>
            </FormDialog>
          )}
        </DialogButton>
      )}
      {!decides && can('maintenance_claim:create', { contract_id }) && (
        <DialogButton label="Withdraw">
          {(close) => (
            <FormDialog
              {...dialog}
              title={`Withdraw ${claim_number}`}
              endpoint={claimsApi.withdraw}
              submitLabel="Withdraw"
              onClose={close}
            >
              <p>You can then claim this month again.</p>
            </FormDialog>
          )}
        </DialogButton>
      )}
    </>
  );
}
