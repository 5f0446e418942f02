import { addMonths, compareDecimals, field, startOfMonth } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { claimsApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import {
  DecimalInput,
  FieldRow,
  fieldsOf,
  formatMoney,
  formatMonth,
  FormDialog,
  LinesTable,
  Loaded,
  messages,
  NumberInput,
  Picker,
} from '@precinct/shared-ui';
import { Alert, Select } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ContractField } from '../documents/fields/ContractField';
import { useFormContract, useFormValue } from '../documents/fields/use-form-value';
import { useToday } from '../documents/use-today';
import { TALLY_COLUMNS, tallyLines } from './tally-lines';
import { useClaimAddresses } from './use-claim-addresses';

const Field = fieldsOf(claimsApi.create);
const MONTHS_BACK = 24;

/** What the estate's records say of the month, before anything is claimed. */
function MonthSoFar({ isSupplier }: { isSupplier: boolean }): ReactNode {
  const [contract_id, supplier_id, month] = [
    useFormValue('contract_id'),
    useFormValue('supplier_id'),
    useFormValue<string>('month'),
  ];
  const asked =
    contract_id && month && (isSupplier || supplier_id) ? { contract_id, supplier_id, month } : null;
  const query = useApi(claimsApi.preview, asked, { quiet: true });
  const { data: amount } = field.money.safeParse(useFormValue<string>('claimed_amount'));
  const payable = query.data?.payable.amount;
  return (
    asked && (
      <div style={{ marginBottom: 14 }}>
        <Loaded query={query}>
          {(tally) => <LinesTable lines={tallyLines(tally)} columns={TALLY_COLUMNS} />}
        </Loaded>
        {amount && payable && compareDecimals(amount, payable) < 0 && (
          <Alert
            showIcon
            role="status"
            type="warning"
            title={`A claim for less than the verified ${formatMoney(payable)} cannot be accepted.`}
          />
        )}
      </div>
    )
  );
}

export function ClaimDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const { isSupplier, claim } = useClaimAddresses();
  const thisMonth = startOfMonth(useToday());
  const months = Array.from({ length: MONTHS_BACK + 1 }, (_, back) => addMonths(thisMonth, -back));
  return (
    <FormDialog
      title="New maintenance claim"
      width={680}
      endpoint={claimsApi.create}
      initial={{ month: months[1] }}
      submitLabel="Submit"
      success={messages.added}
      onClose={onClose}
      onSaved={(saved) => void navigate(claim(saved))}
    >
      <FieldRow>
        <ContractField
          name="contract_id"
          permission="maintenance_claim:create"
          resets={{ supplier_id: null }}
        />
        {!isSupplier && <ClaimantField />}
        <Field name="month" label="Month" required>
          <Select options={months.map((value) => ({ value, label: formatMonth(value) }))} />
        </Field>
      </FieldRow>
      <MonthSoFar isSupplier={isSupplier} />
      <FieldRow>
        <Field name="reference" label={isSupplier ? 'Your invoice no.' : "Supplier's invoice no."} required />
        <Field name="claimed_visits" label="Visits claimed" required>
          <NumberInput />
        </Field>
        <Field name="claimed_amount" label="Amount before GST" required>
          <DecimalInput money />
        </Field>
      </FieldRow>
      <Field name="remark" label="Remark" />
    </FormDialog>
  );
}

function ClaimantField(): ReactElement {
  return (
    <Field name="supplier_id" label="Supplier" required>
      <Picker
        lookup={contractLookups.suppliers}
        params={useFormContract('contract_id')}
        empty="No supplier is linked to this contract"
      />
    </Field>
  );
}
