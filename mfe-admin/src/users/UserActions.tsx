import { type User, usersApi } from '@precinct/shared-api/admin';
import { useCan, useProfile } from '@precinct/shared-auth';
import type { ReactElement } from 'react';
import { ConfirmButton } from '../accounts/ConfirmButton';
import { useCanForInstallation } from '../accounts/use-can-for-installation';

export function UserActions({ user }: { user: User }): ReactElement {
  const can = useCan();
  const isSelf = useProfile().id === user.id;
  const { id, name, status } = user;
  const selection = { ids: [id], all: useCanForInstallation()('users:allow_show_all_users') };
  const mayUpdate = user.why_locked === null;
  // `why_locked` is about updating. It says nothing of the other permissions of someone who may not update at all.
  const isInReach = !isSelf && (mayUpdate || (!can('users:update') && !user.is_super));
  return (
    <>
      {mayUpdate && status === 'Invited' && (
        <ConfirmButton
          label="Invite again"
          icon="mail"
          question={`Invite ${name} again?`}
          endpoint={usersApi.inviteAgain}
          input={{ id }}
          success="A new invitation is in the mail outbox"
        >
          A new link goes to {user.email}, and the earlier one stops working.
        </ConfirmButton>
      )}
      {mayUpdate && status === 'Locked' && (
        <ConfirmButton
          label="Unlock"
          icon="restore"
          question={`Unlock ${name}?`}
          endpoint={usersApi.unlock}
          input={{ id }}
          success="Successfully unlocked"
        >
          Wrong passwords locked this account. They can try again at once.
        </ConfirmButton>
      )}
      {isInReach && user.microsoft2fa_enable && can('users:allow_modify_mfa') && (
        <ConfirmButton
          label="Reset 2FA"
          icon="shield"
          danger
          question={`Reset the 2FA of ${name}?`}
          endpoint={usersApi.resetTwoFactor}
          input={{ id }}
          success="2FA has been reset"
        >
          Their phone and recovery codes stop working, and they are signed out. Make sure that it is they who
          asked.
        </ConfirmButton>
      )}
      {isInReach && user.active && can('users:delete') && (
        <ConfirmButton
          label="Deactivate"
          icon="lock"
          danger
          question={`Deactivate ${name}?`}
          endpoint={usersApi.deactivate}
          input={selection}
          success="Successfully deactivated"
        >
          They are signed out at once. Their duties and records stay.
        </ConfirmButton>
      )}
      {mayUpdate && !user.active && (
        <ConfirmButton
          label="Restore"
          icon="restore"
          question={`Restore ${name}?`}
          endpoint={usersApi.restore}
          input={selection}
          success="Successfully restored"
        >
          They can sign in again, with the duties that they had.
        </ConfirmButton>
      )}
    </>
  );
}
