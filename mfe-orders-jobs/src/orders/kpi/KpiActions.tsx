import { type Order, type OrderKpi, orderKpiApi, workingOrderStatuses } from '@precinct/shared-api/orders';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, messages, toast } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { CorrectKpiDialog } from './CorrectKpiDialog';

const Field = fieldsOf(orderKpiApi.pause);

export function KpiActions({ order, kpi }: { order: Order; kpi: OrderKpi }): ReactNode {
  const [dialog, setDialog] = useState<'pause' | 'correct'>();
  const { run, isRunning } = useAction(orderKpiApi.resume);
  const { id, order_status: status } = order;
  const isPaused = kpi.pauses.some(({ resumed_at }) => resumed_at === null);
  const close = (): void => setDialog(undefined);
  if (status === 'Closed' || status === 'Cancelled') return null;

  async function resume(): Promise<void> {
    if (!((await run({ id })) instanceof ApiFailure)) toast.success(messages.updated);
  }

  const clockButton: ReactElement = isPaused ? (
    <Button type="primary" loading={isRunning} onClick={() => void resume()}>
      Resume clock
    </Button>
  ) : (
    <Button onClick={() => setDialog('pause')}>Pause clock</Button>
  );
  return (
    <div className="page-actions">
      <Button onClick={() => setDialog('correct')}>Correct</Button>
      {workingOrderStatuses.includes(status) && clockButton}
      {dialog === 'correct' && <CorrectKpiDialog order={order} kpi={kpi} onClose={close} />}
      {dialog === 'pause' && (
        <FormDialog
          title="Pause the SLA clock"
          endpoint={orderKpiApi.pause}
          initial={{ id }}
          submitLabel="Pause"
          success={messages.updated}
          onClose={close}
        >
          <Field
            name="reason"
            label="Reason"
            required
            hint="On resuming, the targets move by the business time that was paused."
          >
            <Input.TextArea rows={2} />
          </Field>
        </FormDialog>
      )}
    </div>
  );
}
