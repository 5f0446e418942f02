import { type Damages, damagesApi } from '@precinct/shared-api/finance';
import {
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  Picker,
} from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { DAMAGES, under } from '../addresses';
import { CodingFields } from '../documents/fields/CodingFields';
import { ContractField } from '../documents/fields/ContractField';
import { SupplierField } from '../documents/fields/SupplierField';
import { useFormContract, useFormValue } from '../documents/fields/use-form-value';
import { useToday } from '../documents/use-today';

const Field = fieldsOf(damagesApi.create);
const OF_CONTRACT = { supplier_id: null, order_id: null, fm_code_id: null, gl_code_id: null };

function OrderField(): ReactElement {
  const contract = useFormContract();
  const supplier_id = useFormValue('supplier_id');
  return (
    <Field name="order_id" label="Order">
      <Picker
        lookup={damagesApi.orders}
        params={contract && supplier_id ? { ...contract, supplier_id } : null}
        allowClear
      />
    </Field>
  );
}

export function DamagesDialog({
  damages,
  onClose,
}: {
  damages?: Damages;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  const fixedBy = damages?.assessment_id ? 'The assessment' : damages?.working && "The order's clock";
  return (
    <FormDialog
      title={damages ? `Edit ${damages.ld_number}` : 'New damages'}
      width={720}
      endpoint={damages ? damagesApi.update : damagesApi.create}
      initial={damages ?? { ld_date: today }}
      success={damages ? messages.updated : messages.added}
      onClose={onClose}
      onSaved={(saved) => void (damages ?? navigate(under(DAMAGES)(saved)))}
    >
      {!damages && (
        <FieldRow>
          <ContractField permission="liquidated_damages:create" resets={OF_CONTRACT} />
          <SupplierField name="supplier_id" resets={{ order_id: null }} />
        </FieldRow>
      )}
      <Field name="reasons" label="Reason" required />
      <FieldRow>
        <Field
          name="total"
          label="Amount"
          required
          hint={fixedBy ? `${fixedBy} fixes it.` : 'Damages bear no GST.'}
        >
          <DecimalInput money disabled={Boolean(fixedBy)} />
        </Field>
        <Field name="ld_date" label="Date" required>
          <DateInput />
        </Field>
        {!fixedBy && <OrderField />}
      </FieldRow>
      <CodingFields budgetHint="With one, the amount goes back to its budget." />
      <Field name="description" label="Description">
        <Input.TextArea rows={3} />
      </Field>
    </FormDialog>
  );
}
