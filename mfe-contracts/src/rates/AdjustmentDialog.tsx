import { addDays, type InputOf, type Selection } from '@precinct/shared-api';
import { type ContractHeading, ratesApi } from '@precinct/shared-api/contracts';
import {
  ChoiceInput,
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  formatCount,
  FormDialog,
  toast,
  useListContext,
} from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { AdjustmentPreview } from './AdjustmentPreview';
import { todayIn } from '../today-in';

type Adjustment = InputOf<typeof ratesApi.adjustPrices>;

const Field = fieldsOf(ratesApi.adjustPrices);

interface AdjustmentDialogProps {
  contract: ContractHeading;
  input: Selection;
  described: string;
  close: () => void;
}

export function AdjustmentDialog({ contract, input, described, close }: AdjustmentDialogProps): ReactElement {
  const [form] = Form.useForm<Adjustment>();
  const values = Form.useWatch((all) => all, form);
  const list = useListContext();
  const isAmount = values?.by === 'Amount';
  return (
    <FormDialog
      title={`Adjust prices: ${described}`}
      width={720}
      form={form}
      endpoint={ratesApi.adjustPrices}
      initial={{
        ...input,
        direction: 'Increase',
        by: 'Percent',
        effective_date: addDays(todayIn(contract), 1),
      }}
      submitLabel="Save new prices"
      onSaved={({ total }) => {
        list.select({ mode: 'only', ids: new Set() });
        toast.success(`Adjusted ${formatCount(total, ['price', 'prices'])}`);
      }}
      onClose={close}
    >
      <FieldRow>
        <Field name="direction" label="Change" required>
          <ChoiceInput choices={['Increase', 'Decrease']} />
        </Field>
        <Field name="by" label="By" required>
          <ChoiceInput choices={['Percent', 'Amount']} />
        </Field>
        <Field name="value" label={isAmount ? 'Amount' : 'Percent'} required>
          <DecimalInput money={isAmount} />
        </Field>
        <Field name="effective_date" label="Effective from" required>
          <DateInput />
        </Field>
      </FieldRow>
      <AdjustmentPreview adjustment={{ ...input, ...values }} />
    </FormDialog>
  );
}
