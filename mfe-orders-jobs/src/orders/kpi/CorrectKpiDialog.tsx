import { contractLookups } from '@precinct/shared-api/contracts';
import { type Order, type OrderKpi, orderKpiApi } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import { ChoiceInput, fieldsOf, FormDialog, messages, MomentInput } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(orderKpiApi.update);

const TIMES = [
  { target: 'Respond', name: 'responded_at', label: 'Responded' },
  { target: 'Attend', name: 'attended_at', label: 'Attended' },
  { target: 'Complete', name: 'completed_date', label: 'Completed' },
] as const;

export function CorrectKpiDialog({
  order,
  kpi,
  onClose,
}: {
  order: Order;
  kpi: OrderKpi;
  onClose: () => void;
}): ReactElement {
  const { id, contract_id, service_category_id, time_zone } = order;
  const { data: priorities } = useApi(contractLookups.priorities, {
    contract_id,
    service_category_id: service_category_id ?? undefined,
  });
  const times = TIMES.flatMap((time) => {
    const actual = kpi.targets.find(({ name }) => name === time.target)?.actual;
    const isOpen = actual !== undefined && (time.name !== 'completed_date' || actual !== null);
    return isOpen ? [{ ...time, actual }] : [];
  });
  return (
    <FormDialog
      title="Correct the KPI"
      width={460}
      endpoint={orderKpiApi.update}
      initial={{
        id,
        priority: kpi.priority,
        ...Object.fromEntries(times.map(({ name, actual }) => [name, actual])),
      }}
      // The log names every time that is sent, so those that stay are left out.
      toInput={(values) => ({
        ...values,
        ...Object.fromEntries(
          times.filter(({ name, actual }) => values[name] === actual).map(({ name }) => [name, null]),
        ),
      })}
      success={messages.updated}
      onClose={onClose}
    >
      <Field
        name="priority"
        label="Priority"
        hint="Another priority sets new targets, counted from when the order was issued."
      >
        <ChoiceInput choices={priorities?.names ?? []} />
      </Field>
      {times.map(({ name, label }) => (
        <Field key={name} name={name} label={label}>
          <MomentInput timeZone={time_zone} />
        </Field>
      ))}
      <Field name="remark" label="Reason" required>
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
