import {
  type ContractSum,
  contractSumsApi,
  type DeductionRate,
  deductionRatesApi,
  type MaintenanceWeight,
  maintenanceWeightsApi,
  type Scheme,
} from '@precinct/shared-api/assessment';
import { contractLookups } from '@precinct/shared-api/contracts';
import { jobActionsApi } from '@precinct/shared-api/jobs';
import {
  DecimalInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  NumberInput,
  Picker,
  ResourceList,
  Section,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const sumColumns: ListColumn<ContractSum>[] = [
  { key: 'property_name', width: 240, grow: true },
  { key: 'monthly_sum', width: 150 },
];
const weightColumns: ListColumn<MaintenanceWeight>[] = [
  { key: 'programme_name', width: 240, grow: true },
  { key: 'weight', width: 170 },
];
const rateColumns: ListColumn<DeductionRate>[] = [
  { key: 'description', width: 240, grow: true },
  { key: 'unit', width: 150 },
  { key: 'rates', width: 150 },
];

const SumField = fieldsOf(contractSumsApi.create);
const WeightField = fieldsOf(maintenanceWeightsApi.create);
const RateField = fieldsOf(deductionRatesApi.create);

export function SchemeTerms({ scheme: { id: scheme_id, contract_id } }: { scheme: Scheme }): ReactElement {
  // The contract is named so that each toolbar asks for permission on it.
  const params = { scheme_id, contract_id };
  const common = { embedded: true, params, initial: { scheme_id } };
  return (
    <>
      <Section
        title="Contract sums"
        hint="The properties that are scored, each with all that lies beneath it."
      >
        <ResourceList
          {...common}
          name="assessment-contract-sums"
          resource={contractSumsApi}
          columns={sumColumns}
          fields={() => (
            <>
              <SumField name="property_id" label="Property" required>
                <Picker lookup={contractLookups.properties} params={{ contract_id }} />
              </SumField>
              <SumField name="monthly_sum" label="Monthly sum" required>
                <DecimalInput money />
              </SumField>
            </>
          )}
        />
      </Section>
      <Section title="Maintenance weights" hint="A job of a programme that has no weight counts as 1.">
        <ResourceList
          {...common}
          name="assessment-maintenance-weights"
          resource={maintenanceWeightsApi}
          columns={weightColumns}
          fields={() => (
            <>
              <WeightField name="maintenance_id" label="Programme" required>
                <Picker lookup={jobActionsApi.programmes} params={{ contract_id }} />
              </WeightField>
              <WeightField name="weight" label="Each job counts as" required hint="From 0 to 100.">
                <NumberInput />
              </WeightField>
            </>
          )}
        />
      </Section>
      <Section title="Rates of deduction" hint="The breaches that the supplier contract prices.">
        <ResourceList
          {...common}
          name="assessment-deduction-rates"
          resource={deductionRatesApi}
          columns={rateColumns}
          fields={() => (
            <>
              <RateField name="description" label="Breach" required />
              <FieldRow>
                <RateField name="rates" label="Rate" required>
                  <DecimalInput money />
                </RateField>
                <RateField name="unit" label="Unit" required hint="Such as occasion or day." />
              </FieldRow>
            </>
          )}
        />
      </Section>
    </>
  );
}
