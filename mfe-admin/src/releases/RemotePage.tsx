import {
  type Release,
  type ReleaseError,
  releasesApi,
  type RemoteDetail,
} from '@precinct/shared-api/platform';
import { useAction, useApi, useProfile } from '@precinct/shared-auth';
import {
  Facts,
  formatInstant,
  type ListColumn,
  ListScreen,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  Timeline,
} from '@precinct/shared-ui';
import { Button, Flex, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router-dom';
import { RollBackButton } from './RollBackButton';
import { type VersionChoice, VersionDialog } from './VersionDialog';

const versionColumns: ListColumn<Release>[] = [
  { key: 'version', width: 150 },
  { key: 'state', width: 90 },
  { key: 'note', width: 130, grow: true },
  { key: 'released_by', width: 170, grow: true },
  { key: 'released_at', width: 156 },
  { key: 'errors', width: 70 },
];

const errorColumns: ListColumn<ReleaseError>[] = [
  { key: 'message', width: 180, grow: true },
  { key: 'version', width: 150 },
  { key: 'during', width: 74 },
  { key: 'place', width: 140 },
  { key: 'occurrences', width: 64 },
  { key: 'last_seen_at', width: 156 },
];

function ReleaseDetails({
  release,
  onChoose,
}: {
  release: Release;
  onChoose: (choice: VersionChoice) => void;
}): ReactElement {
  const { time_zone } = useProfile();
  return (
    <Flex vertical gap={16}>
      <Facts
        wide={['Note', 'Served from']}
        items={{
          'Released by': release.released_by,
          Released: formatInstant(release.released_at, time_zone),
          'Served from': release.url ?? 'This portal',
          Note: release.note,
        }}
      />
      {release.state !== 'Live' && (
        <Flex gap={8} justify="flex-end">
          <Button onClick={() => onChoose({ release, to: 'preview' })}>Give to preview users</Button>
          <Button type="primary" onClick={() => onChoose({ release, to: 'everyone' })}>
            Release to everyone
          </Button>
        </Flex>
      )}
    </Flex>
  );
}

function RemoteView({ state }: { state: RemoteDetail }): ReactElement {
  const { remote, live, preview, preview_users, timeline } = state;
  const { time_zone } = useProfile();
  const ending = useAction(releasesApi.endPreview);
  const [dialog, setDialog] = useState<VersionChoice | { release: Release } | { error: ReleaseError }>();
  const close = (): void => setDialog(undefined);
  const actions = (
    <>
      <RollBackButton state={state} />
      {preview && (
        <>
          <Button loading={ending.isRunning} onClick={() => void ending.run({ remote })}>
            End preview
          </Button>
          <Button type="primary" onClick={() => setDialog({ release: preview, to: 'everyone' })}>
            Promote to everyone
          </Button>
        </>
      )}
    </>
  );
  const previewed =
    preview &&
    ` ${preview_users.map(({ name }) => name).join(', ')} ${preview_users.length === 1 ? 'gets' : 'get'} ${preview.version}.`;

  return (
    <Page
      title={remote}
      subtitle={`Everyone gets ${live?.version ?? 'the "Coming soon" page'}.${previewed ?? ''}${state.is_managed ? '' : ' It follows the build that comes with the server.'}`}
      actions={actions}
    >
      <SplitLayout aside={<Timeline of={{ timeline, time_zone }} />}>
        {/* Read afresh whenever the history gains a line. */}
        <Section key={timeline[0]?.id} title="Versions">
          <ListScreen
            embedded
            name="releases"
            list={releasesApi.list}
            params={{ remote }}
            columns={versionColumns}
            onOpen={(release) => setDialog({ release })}
          />
        </Section>
        <Section title="Errors that browsers reported">
          <ListScreen
            embedded
            name="release-errors"
            list={releasesApi.errors}
            params={{ remote }}
            columns={errorColumns}
            onOpen={(error) => setDialog({ error })}
          />
        </Section>
      </SplitLayout>
      {dialog && 'to' in dialog && <VersionDialog {...dialog} state={state} onClose={close} />}
      {dialog && !('to' in dialog) && (
        <Modal
          open
          title={'release' in dialog ? dialog.release.version : `Error in ${dialog.error.version}`}
          footer={null}
          onCancel={close}
        >
          {'release' in dialog ? (
            <ReleaseDetails release={dialog.release} onChoose={setDialog} />
          ) : (
            <Facts
              wide={['Message']}
              items={{
                'Page or part': dialog.error.place,
                'Last seen by': dialog.error.last_user_name,
                Message: dialog.error.message,
              }}
            />
          )}
        </Modal>
      )}
    </Page>
  );
}

export default function RemotePage(): ReactElement {
  const { remote = '' } = useParams();
  return (
    <RecordPage query={useApi(releasesApi.remote, { remote }, { quiet: true, refreshEveryMs: 5_000 })}>
      {(state) => <RemoteView state={state} />}
    </RecordPage>
  );
}
