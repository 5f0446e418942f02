import { Page, Section, SplitLayout } from '@precinct/shared-ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { TEXT_MESSAGES } from '../notifications/addresses';
import { GarudaForm } from './GarudaForm';
import { MailServerForm } from './MailServerForm';
import { SingleSignOnForm } from './SingleSignOnForm';

const BASE = '/settings/integrations';

const mailServer = {
  label: 'Mail server',
  to: BASE,
  hint: 'Sends invitations, password resets and notifications.',
  Settings: MailServerForm,
};

const INTEGRATIONS = [
  mailServer,
  {
    label: 'Single sign-on',
    to: `${BASE}/single-sign-on`,
    hint: 'Lets users sign in through an OpenID Connect provider. They are matched to their accounts by email address.',
    Settings: SingleSignOnForm,
  },
  {
    label: 'Garuda',
    to: `${BASE}/garuda`,
    hint: 'Brings in drone inspections and their pictures. Garuda gives you the client id, its secret and your company id.',
    Settings: GarudaForm,
  },
];

const ELSEWHERE = [
  { label: 'Webhooks', to: '/settings/webhooks', purpose: 'Tell other systems of events' },
  { label: 'Text messages', to: TEXT_MESSAGES, purpose: 'The SMS gateway' },
  { label: 'Mailboxes', to: '/v2/contract-client', purpose: 'In each contract, under its email settings' },
  { label: 'Amazon Connect', to: '/connect-pabx', purpose: 'The contact centre' },
  { label: 'SFTP servers', to: '/v2/sftp-servers', purpose: "Suppliers' batches" },
  { label: 'Bank notifications', to: '/v2/uob-notification', purpose: 'Credits and debits' },
];

export default function IntegrationsPage(): ReactElement {
  const { pathname } = useLocation();
  const { label, hint, Settings } = INTEGRATIONS.find(({ to }) => to === pathname) ?? mailServer;
  const others = (
    <Section title="Set up on their own pages">
      <Flex vertical gap={10}>
        {ELSEWHERE.map((other) => (
          <div key={other.to}>
            <Link to={other.to}>{other.label}</Link>
            <div className="soft">{other.purpose}</div>
          </div>
        ))}
      </Flex>
    </Section>
  );

  return (
    <Page title="Integrations" tabs={INTEGRATIONS}>
      <SplitLayout aside={others}>
        <Section title={label} hint={hint}>
          <Settings />
        </Section>
      </SplitLayout>
    </Page>
  );
}
