import { ratesApi, type RateVersion, rateVersionsApi } from '@precinct/shared-api/contracts';
import {
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  Picker,
  ResourceList,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const ownColumns: ListColumn<RateVersion>[] = [
  { key: 'effective_date', width: 120 },
  { key: 'end_date', width: 120 },
  { key: 'unit_price', width: 120 },
  { key: 'status', width: 110, grow: true },
];
const columns: ListColumn<RateVersion>[] = [
  { key: 'sor_code', width: 120 },
  { key: 'name', width: 380, grow: true },
  ...ownColumns,
];

const Field = fieldsOf(rateVersionsApi.create);

/** The prices of one rate, or without one, those of the whole contract. */
export function DatedPrices(params: { contract_id: number; sor_item_id?: number }): ReactElement {
  const { contract_id, sor_item_id } = params;
  const embedded = sor_item_id !== undefined;
  return (
    <ResourceList
      name={embedded ? 'prices-of-rate' : 'sor-versions'}
      embedded={embedded}
      resource={rateVersionsApi}
      import={embedded ? undefined : rateVersionsApi.import}
      params={params}
      columns={embedded ? ownColumns : columns}
      empty="Each rate's prices are listed here, with the dates from which they hold."
      initial={{ sor_item_id }}
      fields={(row) => (
        <>
          {row && (
            <p style={{ marginBottom: 12 }}>
              {row.sor_code} · {row.name}
            </p>
          )}
          {!row && !embedded && (
            <Field name="sor_item_id" label="Rate" required>
              <Picker lookup={ratesApi.search} params={{ contract_id }} />
            </Field>
          )}
          <FieldRow>
            <Field
              name="unit_price"
              label="Unit price"
              hint="Orders already raised keep their price."
              required
            >
              <DecimalInput money />
            </Field>
            <Field name="effective_date" label="Effective from" required>
              <DateInput />
            </Field>
          </FieldRow>
        </>
      )}
    />
  );
}
