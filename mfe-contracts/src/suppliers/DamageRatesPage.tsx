import { contractLookups } from '@precinct/shared-api/contracts';
import { type DamageRate, damageRatesApi } from '@precinct/shared-api/finance';
import { useApi } from '@precinct/shared-auth';
import {
  ChoiceInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  NumberInput,
  ResourceList,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SupplierContractFrame } from './SupplierContractFrame';

const Field = fieldsOf(damageRatesApi.create);

const columns: ListColumn<DamageRate>[] = [
  { key: 'priority', width: 200, grow: true, render: ({ priority }) => priority ?? 'Any other' },
  { key: 'rate', width: 140 },
  { key: 'per_minutes', width: 200 },
  { key: 'max_amount', width: 180 },
];

function RateFields({ contract_id }: { contract_id: number }): ReactElement {
  const { data: priorities } = useApi(contractLookups.priorities, { contract_id });
  return (
    <>
      <Field name="priority" label="Priority">
        <ChoiceInput
          allowClear
          placeholder="Any that has no rate of its own"
          choices={priorities?.names ?? []}
        />
      </Field>
      <FieldRow>
        <Field name="rate" label="Rate" required>
          <DecimalInput money />
        </Field>
        <Field name="per_minutes" label="For each started" required hint="Of business time.">
          <NumberInput suffix="min" />
        </Field>
        <Field name="max_amount" label="At most, an order">
          <DecimalInput money />
        </Field>
      </FieldRow>
    </>
  );
}

export default function DamageRatesPage(): ReactElement {
  return (
    <SupplierContractFrame>
      {({ contract_id }, params) => (
        <ResourceList
          name="damage-rates"
          resource={damageRatesApi}
          params={params}
          columns={columns}
          initial={{ supplier_contract_id: params.supplier_contract_id, per_minutes: 60 }}
          fields={() => <RateFields contract_id={contract_id} />}
          empty="Add a rate, and each order that this supplier completes late drafts its own liquidated damages."
        />
      )}
    </SupplierContractFrame>
  );
}
