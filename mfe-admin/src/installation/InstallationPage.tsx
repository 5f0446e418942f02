import { settingsApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import {
  ApiForm,
  ColumnLayout,
  fieldsOf,
  Loaded,
  messages,
  Page,
  Section,
  TimeZoneInput,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

const Field = fieldsOf(settingsApi.saveRegional);

export default function InstallationPage(): ReactElement {
  return (
    <Page title="Installation">
      <ColumnLayout narrow>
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
        <p className="soft">
          The sign-in rules are under <Link to="/settings/password-management">Password management</Link>, and
          the mail server is under <Link to="/settings/integrations">Integrations</Link>.
        </p>
      </ColumnLayout>
    </Page>
  );
}
