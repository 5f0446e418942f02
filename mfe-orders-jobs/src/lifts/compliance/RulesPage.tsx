import { jobActionsApi } from '@precinct/shared-api/jobs';
import {
  complianceApi,
  liftChecks,
  type LiftRules,
  type RecurringCheck,
  recurringChecks,
} from '@precinct/shared-api/lifts';
import { useApi, useCan, useSession } from '@precinct/shared-auth';
import {
  ApiForm,
  ColumnLayout,
  FieldRow,
  fieldsOf,
  Loaded,
  messages,
  MultiPicker,
  NumberInput,
  Page,
  Picker,
  Section,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { complianceTabs } from './compliance-tabs';

const Field = fieldsOf(complianceApi.saveRules);

const HINTS: Record<RecurringCheck, string> = {
  service: 'Due by the end of the calendar month.',
  annual_test: 'Due by the same day of the month.',
  load_test: 'Due by the same day of the month.',
};

function RulesForm({ rules }: { rules: LiftRules }): ReactElement {
  const { contract_id } = rules;
  const mayChange = useCan()('lift_compliance:allow_set_lift_rules', { contract_id });
  return (
    <ApiForm
      endpoint={complianceApi.saveRules}
      initial={rules}
      readOnly={!mayChange}
      success={messages.updated}
    >
      {recurringChecks.map((check) => (
        <FieldRow key={check}>
          <Field name={`${check}_months`} label={`${liftChecks[check]}: every`} required hint={HINTS[check]}>
            <NumberInput suffix="months" />
          </Field>
          <Field
            name={`${check}_programme_ids`}
            label={`${liftChecks[check]}: programmes`}
            hint="A completed job of one of these meets it."
          >
            <MultiPicker
              lookup={jobActionsApi.programmes}
              params={{ contract_id, subjects: 'lifts' }}
              empty="No active programme is for lifts"
            />
          </Field>
        </FieldRow>
      ))}
      <Field
        name="warn_days"
        label="At risk from"
        required
        hint="So long before a deadline, unless a job is planned by then."
      >
        <NumberInput suffix="days" />
      </Field>
    </ApiForm>
  );
}

export default function RulesPage(): ReactElement {
  const inHeader = useSession((session) => session.contractId);
  const { data: offered } = useApi(complianceApi.contracts, {});
  const [chosen, setChosen] = useState<number | null>(null);
  const contract_id = chosen ?? (offered?.items.find(({ id }) => id === inHeader) ?? offered?.items[0])?.id;
  const query = useApi(complianceApi.rules, contract_id ? { contract_id } : null);
  return (
    <Page
      title="Lift rules"
      tabs={complianceTabs}
      subtitle="How often each check is owed, and which jobs count as one."
      actions={
        <Picker
          aria-label="Lift contract"
          style={{ width: 280 }}
          lookup={complianceApi.contracts}
          params={{}}
          value={contract_id}
          onChange={setChosen}
        />
      }
    >
      <ColumnLayout narrow>
        <Section title="Intervals and programmes">
          {offered?.total === 0 ? (
            <p className="soft">None of your contracts is of the kind Lift.</p>
          ) : (
            <Loaded query={query}>{(rules) => <RulesForm key={rules.contract_id} rules={rules} />}</Loaded>
          )}
        </Section>
      </ColumnLayout>
    </Page>
  );
}
