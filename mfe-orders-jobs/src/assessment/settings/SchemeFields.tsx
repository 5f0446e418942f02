import { schemesApi, scoreSources } from '@precinct/shared-api/assessment';
import { contractLookups, supplierContractsApi } from '@precinct/shared-api/contracts';
import {
  DecimalInput,
  FieldRow,
  fieldsOf,
  NumberInput,
  Picker,
  useDefaultContract,
} from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(schemesApi.create);
const permission = 'performance_assessment:create';
const LABELS = { orders: 'Orders', jobs: 'Jobs', issues: 'Issues', rc: 'Residents', sm: 'Site manager' };

export function SchemeFields({ isSaved }: { isSaved: boolean }): ReactElement {
  const form = Form.useFormInstance();
  const values =
    Form.useWatch((all: Record<string, number | undefined>) => all, { form, preserve: true }) ?? {};
  const { contract_id } = values;
  const weights = scoreSources.reduce((sum, source) => sum + (values[`${source}_weight`] ?? 0), 0);
  useDefaultContract(form, contractLookups.contracts, { permission });
  return (
    <>
      <FieldRow>
        <Field name="contract_id" label="Contract" required>
          <Picker
            lookup={contractLookups.contracts}
            params={isSaved ? {} : { permission }}
            disabled={isSaved}
            onPick={() => form.setFieldValue('supplier_contract_id', null)}
          />
        </Field>
        <Field name="supplier_contract_id" label="Supplier contract" required>
          <Picker
            lookup={supplierContractsApi.search}
            params={contract_id ? { contract_id } : null}
            disabled={isSaved}
          />
        </Field>
      </FieldRow>
      <Form.Item>
        <p role="status" className="soft">
          {weights === 100
            ? 'The points that each source is worth. They add up to 100.'
            : `The points that each source is worth. They add up to ${weights}, and must add up to 100.`}
        </p>
      </Form.Item>
      <FieldRow>
        {scoreSources.map((source) => (
          <Field key={source} name={`${source}_weight`} label={LABELS[source]} required>
            <NumberInput />
          </Field>
        ))}
      </FieldRow>
      <FieldRow>
        <Field name="pass_score" label="Pass score" required hint="Out of 100.">
          <DecimalInput />
        </Field>
        <Field
          name="percent_per_point"
          label="Deducted per point (%)"
          required
          hint="Of a property's monthly sum, for each point below the pass score."
        >
          <DecimalInput />
        </Field>
        <Field name="max_percent" label="At most (%)" required hint="Of the monthly sum.">
          <DecimalInput />
        </Field>
      </FieldRow>
    </>
  );
}
