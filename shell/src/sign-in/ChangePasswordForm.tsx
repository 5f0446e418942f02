import { authApi } from '@precinct/shared-api/session';
import { call, loadSession, useApi } from '@precinct/shared-auth';
import { toast } from '@precinct/shared-ui/base';
import type { ReactElement } from 'react';
import { NewPasswordFields, newPasswordFrom, PlainField, PlainForm } from './PlainForm';

export function ChangePasswordForm({ onChanged }: { onChanged?: () => void }): ReactElement {
  const rules = useApi(authApi.passwordExpiry, {});

  async function change(current_password: string, password: string): Promise<void> {
    const { message } = await call(authApi.changePassword, { current_password, password }, { quiet: true });
    toast.success(message);
    await Promise.all([loadSession(), rules.refetch()]);
    onChanged?.();
  }

  return (
    <PlainForm
      submitLabel="Change the password"
      onSubmit={(valueOf) => change(valueOf('current'), newPasswordFrom(valueOf))}
    >
      <p className="soft">
        Use at least {rules.data?.min_length ?? '…'} characters. Your other devices will be signed out.
      </p>
      <PlainField label="Current password" name="current" type="password" autoComplete="current-password" />
      <NewPasswordFields />
    </PlainForm>
  );
}
