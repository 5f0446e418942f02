import { useCan } from '@precinct/shared-auth';
import { Page } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { PARAMETERS, TEMPLATES, TRIGGERS } from './addresses';

const TEMPLATE_PAGE = /config-notification(\/list)?$/;

export function NotificationsFrame({
  title,
  subtitle,
  children,
}: {
  title: string;
  subtitle: string;
  children: ReactNode;
}): ReactElement {
  const can = useCan();
  const { pathname } = useLocation();
  const tabs = [
    {
      label: 'Templates',
      to: TEMPLATE_PAGE.test(pathname) ? pathname : TEMPLATES,
      isOpen: can('master_notification_template:read'),
    },
    { label: 'Event triggers', to: TRIGGERS, isOpen: can('master_notification_event_trigger:read') },
    { label: 'Parameters', to: PARAMETERS, isOpen: can('master_notification_parameter:read') },
  ];
  return (
    <Page title={title} subtitle={subtitle} tabs={tabs.filter(({ isOpen }) => isOpen)}>
      {children}
    </Page>
  );
}
