import { connectApi, type ConnectSettings } from '@precinct/shared-api/cases';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  DialogButton,
  fieldsOf,
  FormDialog,
  Loaded,
  messages,
  Page,
  Section,
  TestConnectionButton,
  useUnsavedWork,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import { type ReactElement, useRef } from 'react';
import { Caller } from './Caller';
import { useCallPanel } from './use-call-panel';
import './connect.css';

const Field = fieldsOf(connectApi.save);

function SetUpSteps(): ReactElement {
  return (
    <Section
      title="The contact centre is not set up"
      hint="With Amazon Connect, calls ring on this page, and each opens the caller's cases and a new one."
    >
      <ol>
        <li>
          In the Amazon Connect console, add <strong>{location.origin}</strong> to your instance&apos;s
          approved origins. It must be an HTTPS address.
        </li>
        <li>Give each agent a Connect user with a softphone.</li>
        <li>
          As a super user, choose Settings on this page, and enter the address of your instance&apos;s call
          panel.
        </li>
      </ol>
    </Section>
  );
}

function CallDesk({ settings }: { settings: ConnectSettings }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const { call, isOnCall, hasFailed } = useCallPanel(element, settings);
  // Leaving the page would drop the call.
  useUnsavedWork(isOnCall);
  return (
    <div className="call-desk">
      <div ref={element} className="call-panel" />
      {hasFailed ? (
        <Alert
          type="error"
          showIcon
          title="The call panel could not be started. Reload the page to try again."
        />
      ) : call ? (
        <Caller key={call.id} call={call} />
      ) : (
        <Section title="No call yet">
          <p>
            Sign in to the panel, and allow its pop-up window and the microphone. Keep this page in a tab of
            its own: leaving it ends a call.
          </p>
        </Section>
      )}
    </div>
  );
}

export default function ConnectPage(): ReactElement {
  const query = useApi(connectApi.get, {});
  const maySetUp = useCan()('super-user') && query.data;
  const settingsButton = (
    <DialogButton label="Settings" icon="settings">
      {(close) => (
        <FormDialog
          title="Amazon Connect"
          endpoint={connectApi.save}
          initial={query.data}
          success={messages.updated}
          onClose={close}
        >
          <Field
            name="ccp_url"
            label="Call panel address"
            hint="Such as https://your-alias.my.connect.aws/ccp-v2/. Empty switches it off."
          />
          <Field name="region" label="Region" hint="Such as ap-southeast-1." />
          <Field
            name="login_url"
            label="Sign-in address"
            hint="Only for an instance that signs in through SAML."
          />
          <TestConnectionButton
            endpoint={connectApi.test}
            input={query.data?.ccp_url ? {} : null}
            hint={query.data?.ccp_url ? undefined : 'Save an address first.'}
          />
        </FormDialog>
      )}
    </DialogButton>
  );
  return (
    <Page title="Calls" actions={maySetUp && settingsButton}>
      <Loaded query={query}>
        {(settings) => (settings.ccp_url ? <CallDesk settings={settings} /> : <SetUpSteps />)}
      </Loaded>
    </Page>
  );
}
