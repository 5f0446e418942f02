import { releasesApi, type RemoteState } from '@precinct/shared-api/platform';
import { useApi, useProfile } from '@precinct/shared-auth';
import { formatInstant, LinesTable, Page, RecordPage, Section } from '@precinct/shared-ui';
import { Button, Typography } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { OriginsDialog } from './OriginsDialog';
import { ReleaseTokens } from './ReleaseTokens';
import { RollBackButton } from './RollBackButton';

const twoLines = (first: ReactNode, second: ReactNode): ReactElement => (
  <>
    <div>{first}</div>
    <div className="soft">{second}</div>
  </>
);

function errorCount({ live, preview }: RemoteState): ReactNode {
  const count = (live?.errors ?? 0) + (preview?.errors ?? 0);
  return count === 0 ? (
    '0'
  ) : (
    <Typography.Text strong type="danger">
      {count}
    </Typography.Text>
  );
}

export default function ReleasesPage(): ReactElement {
  const { time_zone } = useProfile();
  const [origins, setOrigins] = useState<string[]>();
  const settings = useApi(releasesApi.settings, {}).data;
  const editOrigins = (
    <Button disabled={!settings} onClick={() => setOrigins(settings?.origins)}>
      Other origins
    </Button>
  );
  return (
    <RecordPage query={useApi(releasesApi.remotes, {}, { refreshEveryMs: 5_000 })}>
      {({ items }) => (
        <Page
          title="Releases"
          subtitle="Each team releases its own remote, with pnpm release."
          actions={editOrigins}
        >
          <Section title="Remotes">
            <LinesTable
              lines={items}
              empty="No remote has been released."
              columns={[
                {
                  key: 'remote',
                  label: 'Remote',
                  render: ({ remote, title }) =>
                    twoLines(<Link to={`/settings/releases/${remote}`}>{remote}</Link>, title),
                },
                {
                  key: 'live',
                  label: 'Everyone gets',
                  render: ({ live, live_by, live_since }) =>
                    live
                      ? twoLines(live.version, `${live_by} · ${formatInstant(live_since, time_zone)}`)
                      : '"Coming soon"',
                },
                {
                  key: 'preview',
                  label: 'In preview',
                  render: ({ preview, preview_users }) =>
                    preview
                      ? twoLines(preview.version, preview_users.map(({ name }) => name).join(', '))
                      : '-',
                },
                { key: 'title', label: 'Errors', kind: 'number', width: 80, render: errorCount },
                {
                  key: 'can_roll_back',
                  label: 'Action',
                  kind: 'number',
                  width: 130,
                  render: (state) => <RollBackButton state={state} size="small" />,
                },
              ]}
            />
          </Section>
          <ReleaseTokens />
          {origins && <OriginsDialog origins={origins} onClose={() => setOrigins(undefined)} />}
        </Page>
      )}
    </RecordPage>
  );
}
