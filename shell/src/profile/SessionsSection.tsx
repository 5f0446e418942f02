import { type OwnSession, sessionsApi } from '@precinct/shared-api/session';
import {
  BulkAction,
  DialogButton,
  FormDialog,
  type ListColumn,
  ListScreen,
  Section,
  StatusTag,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<OwnSession>[] = [
  { key: 'device', width: 150, grow: true },
  { key: 'ip', width: 120 },
  { key: 'signed_in_with', width: 130 },
  { key: 'created_at', width: 156 },
  {
    key: 'is_current',
    width: 90,
    render: ({ is_current }) =>
      is_current && <StatusTag status="This one" tones={{ 'This one': 'success' }} />,
  },
];

function RevokeOthersAction(): ReactElement {
  return (
    <DialogButton label="Revoke all others" icon="lock">
      {(close) => (
        <FormDialog
          title="Revoke all your other sessions?"
          width={440}
          endpoint={sessionsApi.revoke}
          initial={{ filter: {} }}
          submitLabel="Revoke"
          danger
          success="You are now signed in only here"
          onClose={close}
        >
          <p>You stay signed in here, and are signed out everywhere else.</p>
        </FormDialog>
      )}
    </DialogButton>
  );
}

export function SessionsSection(): ReactElement {
  return (
    <Section
      title="Your sessions"
      hint="Where you are signed in. If you do not know one, revoke it and change your password."
    >
      <ListScreen embedded name="own-sessions" list={sessionsApi.list} columns={columns}>
        <BulkAction
          endpoint={sessionsApi.revoke}
          label="Revoke"
          icon="sign-out"
          danger
          confirm="Revoke these sessions? They are signed out at once."
          success="Successfully revoked"
        />
        <RevokeOthersAction />
      </ListScreen>
    </Section>
  );
}
