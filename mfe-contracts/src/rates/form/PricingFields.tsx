import { fmCodesApi, rateMessages } from '@precinct/shared-api/contracts';
import { DecimalInput, FieldRow, NumberInput, Picker, ReferenceInput } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Field, type RateFieldsProps } from './rate-field';

const CORRECTS = 'This corrects the price from its effective date. For a later one, use New price below.';

export function PricingFields({ contract_id, isSaved }: RateFieldsProps): ReactElement {
  return (
    <>
      <FieldRow>
        <Field
          name="unit_price"
          label="Unit price"
          hint={isSaved && CORRECTS}
          required={rateMessages.incomplete}
        >
          <DecimalInput money />
        </Field>
        <Field name="unit_of_measurement" label="Unit" hint="Such as each, m² or hour" required>
          <ReferenceInput list="unit" />
        </Field>
        <Field name="original_unit_price" label="Original price" hint="As tendered, for comparison">
          <DecimalInput money />
        </Field>
      </FieldRow>
      <FieldRow>
        <FieldRow>
          <Field name="min_qty" label="Min quantity" required>
            <NumberInput />
          </Field>
          <Field name="max_qty" label="Max quantity" required>
            <NumberInput />
          </Field>
        </FieldRow>
        <Field name="fm_code_id" label="FM code">
          <Picker allowClear lookup={fmCodesApi.search} params={{ contract_id }} />
        </Field>
        <Field name="warranty" label="Warranty">
          <NumberInput suffix="months" />
        </Field>
      </FieldRow>
    </>
  );
}
