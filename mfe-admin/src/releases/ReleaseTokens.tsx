import { type AppToken, appTokensApi } from '@precinct/shared-api/platform';
import { Icon, type ListColumn, ListScreen, Section } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { type IssuedToken, IssuedTokenDialog } from '../app-tokens/IssuedTokenDialog';
import { NewTokenDialog } from '../app-tokens/NewTokenDialog';
import { RevokeTokensAction } from '../app-tokens/RevokeTokensAction';

const columns: ListColumn<AppToken>[] = [
  { key: 'name', width: 200, grow: true },
  { key: 'remote', width: 180 },
  { key: 'status' },
  { key: 'created_by_name', width: 150 },
  { key: 'created_at', width: 156 },
  { key: 'last_used_at', width: 156 },
];

export function ReleaseTokens(): ReactElement {
  const [isCreating, setCreating] = useState(false);
  const [issued, setIssued] = useState<IssuedToken>();

  return (
    <Section title="Release tokens">
      <ListScreen
        embedded
        name="release-tokens"
        list={appTokensApi.list}
        params={{ only_releases: true }}
        columns={columns}
        empty="A team needs one to release its remote."
      >
        <Button icon={<Icon name="add" />} onClick={() => setCreating(true)}>
          New token
        </Button>
        <RevokeTokensAction />
      </ListScreen>
      {isCreating && <NewTokenDialog onlyReleases onClose={() => setCreating(false)} onIssued={setIssued} />}
      {issued && <IssuedTokenDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </Section>
  );
}
