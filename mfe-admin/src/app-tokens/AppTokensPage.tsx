import { type AppToken, appTokensApi } from '@precinct/shared-api/platform';
import { type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { type IssuedToken, IssuedTokenDialog } from './IssuedTokenDialog';
import { NewTokenDialog } from './NewTokenDialog';
import { RevokeTokensAction } from './RevokeTokensAction';
import { TokenDialog } from './TokenDialog';

const columns: ListColumn<AppToken>[] = [
  { key: 'name', width: 170, grow: true },
  { key: 'contract_names', width: 160, grow: true },
  { key: 'remote', width: 130 },
  { key: 'status', width: 96 },
  { key: 'created_by_name', width: 140 },
  { key: 'expires_at', width: 156 },
  { key: 'last_used_at', width: 156 },
];

export default function AppTokensPage(): ReactElement {
  const [dialog, setDialog] = useState<'new' | AppToken>();
  const [issued, setIssued] = useState<IssuedToken>();
  const close = (): void => setDialog(undefined);

  return (
    <Page
      title="App tokens"
      subtitle={
        <>
          A token lets another system call <Link to="/settings/api-reference">the API</Link>, with some of its
          maker's permissions.
        </>
      }
    >
      <ListScreen
        name="app-token"
        list={appTokensApi.list}
        columns={columns}
        onOpen={setDialog}
        empty="Make one for each system that calls the API."
      >
        <NewAction endpoint={appTokensApi.create} label="New token" onClick={() => setDialog('new')} />
        <RevokeTokensAction />
      </ListScreen>
      {dialog === 'new' && <NewTokenDialog onClose={close} onIssued={setIssued} />}
      {typeof dialog === 'object' && <TokenDialog token={dialog} onClose={close} onIssued={setIssued} />}
      {issued && <IssuedTokenDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </Page>
  );
}
