import { contractLookups, contractsApi, workTypes } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { ChoiceInput, type Control, FieldRow, formatDate, Picker } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import { MakeFields } from '../../equipment/MakeFields';
import { Field, type RateFieldsProps } from './rate-field';

function TermInput({
  contract_id,
  onChange,
  ...control
}: Control<number> & { contract_id: number }): ReactElement {
  const { data } = useApi(contractsApi.get, { id: contract_id });
  return (
    <Select
      {...control}
      allowClear
      placeholder="Any term"
      options={data?.contract_terms.map(({ id, start_date, end_date }) => ({
        value: id,
        label: `${formatDate(start_date)} to ${formatDate(end_date)}`,
      }))}
      onChange={(id?: number | null) => onChange?.(id ?? null)}
    />
  );
}

export function ScopeFields({ contract_id }: RateFieldsProps): ReactElement {
  const seesTerms = useCan()(contractsApi.get.access, { contract_id, anywhere: true });
  return (
    <>
      <FieldRow>
        <Field name="default_supplier_id" label="Only from supplier">
          <Picker
            allowClear
            placeholder="Any supplier"
            lookup={contractLookups.suppliers}
            params={{ contract_id }}
          />
        </Field>
        <Field name="property_id" label="Only within location">
          <Picker
            allowClear
            placeholder="Anywhere"
            lookup={contractLookups.properties}
            params={{ contract_id }}
          />
        </Field>
        <Field name="work_type" label="Only for work type">
          <ChoiceInput allowClear placeholder="Any work" choices={workTypes} />
        </Field>
      </FieldRow>
      <MakeFields contract_id={contract_id} />
      <FieldRow>
        {seesTerms && (
          <Field name="contract_term_id" label="Only in term">
            <TermInput contract_id={contract_id} />
          </Field>
        )}
        <Field name="location_info" label="Note on the location" />
      </FieldRow>
    </>
  );
}
