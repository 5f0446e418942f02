import { settingsApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import {
  ApiForm,
  CardGrid,
  fieldsOf,
  Loaded,
  messages,
  Page,
  Section,
  TimeZoneInput,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { MailServerForm } from './MailServerForm';
import { SignInRulesForm } from './SignInRulesForm';

const Field = fieldsOf(settingsApi.saveRegional);

export default function InstallationPage(): ReactElement {
  return (
    <Page title="Installation">
      <CardGrid>
        <Section title="Sign-in rules">
          <SignInRulesForm />
        </Section>
        <Section title="Mail server">
          <MailServerForm />
        </Section>
        <Section title="Region">
          <Loaded query={useApi(settingsApi.regional, {})}>
            {(region) => (
              <ApiForm endpoint={settingsApi.saveRegional} initial={region} success={messages.updated}>
                <Field
                  name="time_zone"
                  label="Time zone"
                  required
                  hint="For new contracts, and for times that belong to no contract."
                >
                  <TimeZoneInput />
                </Field>
              </ApiForm>
            )}
          </Loaded>
        </Section>
      </CardGrid>
    </Page>
  );
}
