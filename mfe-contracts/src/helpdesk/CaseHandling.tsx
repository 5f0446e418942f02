import { caseSettingsApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import {
  ApiForm,
  ColumnLayout,
  FieldRow,
  fieldsOf,
  Loaded,
  messages,
  NumberInput,
  Section,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useMay } from '../trees/use-may';
import type { PartProps } from './PartsPage';

const Field = fieldsOf(caseSettingsApi.save);

export function CaseHandling({ contract_id }: PartProps): ReactElement {
  const mayUpdate = useMay(caseSettingsApi, contract_id)('update');
  const query = useApi(caseSettingsApi.get, { contract_id });
  return (
    <ColumnLayout narrow>
      <Section title="Handling of cases" hint={!mayUpdate && 'Your role cannot change these.'}>
        <Loaded query={query}>
          {(settings) => (
            <ApiForm
              endpoint={caseSettingsApi.save}
              initial={{ ...settings, contract_id }}
              readOnly={!mayUpdate}
              success={messages.updated}
            >
              <FieldRow>
                <Field
                  name="warn_percent"
                  label="Flag as at risk after"
                  required
                  hint="Of the time to a case's next SLA target."
                >
                  <NumberInput suffix="%" />
                </Field>
                <Field
                  name="auto_close_days"
                  label="Close automatically after"
                  hint="Counted from when the work is done."
                >
                  <NumberInput suffix="days" placeholder="Never" />
                </Field>
              </FieldRow>
              <Field
                name="is_use_nlt_case_module"
                label="Use the NLT case module"
                checkbox
                hint="New cases are then answered, or escalated to a team by mail. Those already logged keep their statuses."
              />
              <FieldRow>
                <Field
                  name="reminder_hours"
                  label="Remind an NLT team every"
                  required
                  hint="Four times, and then the case is ST No Response."
                >
                  <NumberInput suffix="hours" />
                </Field>
              </FieldRow>
            </ApiForm>
          )}
        </Loaded>
      </Section>
    </ColumnLayout>
  );
}
