import { teamsApi } from '@precinct/shared-api/admin';
import { contractLookups } from '@precinct/shared-api/contracts';
import { jobActionsApi } from '@precinct/shared-api/jobs';
import { fieldsOf, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(jobActionsApi.assign);

interface AssigneeFieldsProps {
  contractId: number;
  locksSupplier?: boolean;
  onSupplierChange?: () => void;
}

export function AssigneeFields({
  contractId: contract_id,
  locksSupplier,
  onSupplierChange,
}: AssigneeFieldsProps): ReactElement {
  const form = Form.useFormInstance();
  const supplier_id = Form.useWatch<number | null | undefined>('supplier_id', form) ?? undefined;
  return (
    <>
      <Field name="supplier_id" label="Supplier">
        <Picker
          lookup={contractLookups.suppliers}
          params={{ contract_id }}
          allowClear
          disabled={locksSupplier}
          empty="No supplier is linked to this contract"
          onPick={() => {
            form.setFieldsValue({ team_in_charge_id: null, staff_in_charge_id: null });
            onSupplierChange?.();
          }}
        />
      </Field>
      <Field name="team_in_charge_id" label="Team">
        <Picker
          lookup={teamsApi.search}
          params={{ contract_id, assignable: true, supplier_id }}
          allowClear
          empty="No team can take this work"
        />
      </Field>
      <Field name="staff_in_charge_id" label="Person in charge">
        <Picker lookup={jobActionsApi.people} params={{ contract_id, supplier_id }} allowClear />
      </Field>
    </>
  );
}
