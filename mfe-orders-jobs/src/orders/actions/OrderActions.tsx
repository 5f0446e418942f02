import '../order-note.css';
import { type Order, type OrderMove, ordersApi } from '@precinct/shared-api/orders';
import { FormDialog, messages } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { EditOrderDialog } from '../../raise-order/EditOrderDialog';
import { submitOutcome } from '../../raise-order/submit-outcome';
import { VaryOrderDialog } from '../../raise-order/VaryOrderDialog';
import { CancelOrderDialog } from './CancelOrderDialog';
import { MoveOrderDialog } from './MoveOrderDialog';
import { type Amendment, amendmentsOf, movesOf } from './next-steps';

interface OrderActionsProps {
  order: Order;
  /** For a page that has the status moves already. */
  amendsOnly?: boolean;
}

/** The officer's own steps lead. Those that are the supplier's can still be recorded for it. */
export function OrderActions({ order, amendsOnly }: OrderActionsProps): ReactElement {
  const [step, setStep] = useState<Amendment | OrderMove>();
  const close = (): void => setStep(undefined);
  const confirmation = {
    initial: { id: order.id, version: order.version },
    success: messages.updated,
    onClose: close,
  };
  return (
    <>
      {(amendsOnly ? [] : movesOf(order)).toReversed().map((move) => (
        <Button
          key={move.label}
          type={move.to === 'Verified' ? 'primary' : 'default'}
          onClick={() => setStep(move)}
        >
          {move.label}
        </Button>
      ))}
      {amendmentsOf(order).map((label) => (
        <Button key={label} type={label === 'Submit' ? 'primary' : 'default'} onClick={() => setStep(label)}>
          {label}
        </Button>
      ))}
      {step === 'Edit' && <EditOrderDialog order={order} onClose={close} />}
      {step === 'Vary' && <VaryOrderDialog order={order} onClose={close} />}
      {step === 'Submit' && (
        <FormDialog
          {...confirmation}
          title={`Submit ${order.order_number}`}
          endpoint={ordersApi.submit}
          submitLabel="Submit"
        >
          <p className="order-note">
            {order.issued_at
              ? 'It goes to its approvers again, as it is. The work goes on.'
              : submitOutcome(order.is_emergency)}
          </p>
        </FormDialog>
      )}
      {step === 'Withdraw variation' && (
        <FormDialog
          {...confirmation}
          title={`Withdraw variation: ${order.order_number}`}
          endpoint={ordersApi.withdrawVariation}
          submitLabel="Withdraw"
        >
          <p className="order-note">Its approval ends, and the order keeps the lines that it has now.</p>
        </FormDialog>
      )}
      {typeof step === 'object' &&
        (step.to === 'Cancelled' ? (
          <CancelOrderDialog order={order} onClose={close} />
        ) : (
          <MoveOrderDialog order={order} move={step} onClose={close} />
        ))}
    </>
  );
}
