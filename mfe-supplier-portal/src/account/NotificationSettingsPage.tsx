import {
  media,
  type Medium,
  type NotificationPreference,
  notificationPreferencesApi,
} from '@precinct/shared-api/notifications';
import { useAction, useApi } from '@precinct/shared-auth';
import { ColumnLayout, LinesTable, Loaded, Page, Section } from '@precinct/shared-ui';
import { Switch } from 'antd';
import type { ReactElement, ReactNode } from 'react';

function Choice({ preference, medium }: { preference: NotificationPreference; medium: Medium }): ReactNode {
  const { run, isRunning } = useAction(notificationPreferencesApi.set);
  const { event_trigger_id, name } = preference;
  const offered = preference.media.find((one) => one.medium === medium);
  if (!offered) return <span className="soft">-</span>;
  return (
    <Switch
      size="small"
      aria-label={`${name}: ${medium}`}
      checked={offered.is_on}
      loading={isRunning}
      onChange={(is_on) => void run({ event_trigger_id, medium, is_on })}
    />
  );
}

function Preferences({ items }: { items: NotificationPreference[] }): ReactNode {
  if (items.length === 0) return <p className="soft">The estate sends your company no notifications yet.</p>;
  const used = media.filter((medium) =>
    items.some((item) => item.media.some((one) => one.medium === medium)),
  );
  return [...new Set(items.map(({ module }) => module))].map((module) => (
    <Section key={module} title={module}>
      <LinesTable
        lines={items.filter((item) => item.module === module)}
        columns={[
          { key: 'name', label: 'When' },
          ...used.map((medium) => ({
            key: 'media' as const,
            label: medium,
            width: 90,
            render: (preference: NotificationPreference) => (
              <Choice preference={preference} medium={medium} />
            ),
          })),
        ]}
      />
    </Section>
  ));
}

export default function NotificationSettingsPage(): ReactElement {
  const query = useApi(notificationPreferencesApi.list, {});
  return (
    <Page
      title="Notification settings"
      subtitle="Choose what reaches you. A change is saved at once, and holds for you alone."
    >
      <ColumnLayout narrow>
        <Loaded query={query}>{({ items }) => <Preferences items={items} />}</Loaded>
      </ColumnLayout>
    </Page>
  );
}
