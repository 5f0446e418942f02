import { settingsApi } from '@precinct/shared-api/platform';
import { useApi, useCan } from '@precinct/shared-auth';
import { ColumnLayout, Loaded, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SignInRules } from './SignInRules';
import { SignInRulesForm } from './SignInRulesForm';

export default function PasswordManagementPage(): ReactElement {
  const readOnly = !useCan()(settingsApi.savePassword.access);
  return (
    <Page
      title="Password management"
      subtitle={`The rules for everyone who signs in with a password.${readOnly ? ' You may read them, but not change them.' : ''}`}
    >
      <ColumnLayout narrow>
        <Loaded query={useApi(settingsApi.password, {})}>
          {(rules) => (readOnly ? <SignInRules rules={rules} /> : <SignInRulesForm rules={rules} />)}
        </Loaded>
      </ColumnLayout>
    </Page>
  );
}
