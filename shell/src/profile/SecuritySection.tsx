import { authApi, twoFactorApi } from '@precinct/shared-api/session';
import { call, loadSession, useApi, useProfile } from '@precinct/shared-auth';
import { Facts, formatCount, formatInstant, Section, toast, useUnsavedWork } from '@precinct/shared-ui';
import { Button, Flex, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { ChangePasswordForm } from '../sign-in/ChangePasswordForm';
import { PlainField, PlainForm } from '../sign-in/PlainForm';
import { TwoFactorEnrolment } from '../sign-in/TwoFactorEnrolment';

const TITLES = {
  password: 'Change your password',
  enrol: 'Set up two-factor authentication',
  disable: 'Remove this phone',
};

function DisableForm({ isRequired, onDone }: { isRequired: boolean; onDone: () => void }): ReactElement {
  async function disable(password: string): Promise<void> {
    toast.success((await call(twoFactorApi.disable, { password }, { quiet: true })).message);
    onDone();
  }
  return (
    <PlainForm submitLabel="Remove" onSubmit={(valueOf) => disable(valueOf('password'))}>
      <p>
        Its codes and your recovery codes stop working.{' '}
        {isRequired ? 'You will then set up another phone.' : 'You can set up another at any time.'}
      </p>
      <PlainField label="Current password" name="password" type="password" autoComplete="current-password" />
    </PlainForm>
  );
}

export function SecuritySection(): ReactElement {
  const { microsoft2fa_enable: isOn, mfa_required: isRequired, time_zone } = useProfile();
  const expiry = useApi(authApi.passwordExpiry, {}).data?.expires_at;
  const twoFactor = useApi(twoFactorApi.status, {});
  const [dialog, setDialog] = useState<keyof typeof TITLES>();

  useUnsavedWork(dialog === 'enrol');

  function close(): void {
    setDialog(undefined);
    void loadSession();
    void twoFactor.refetch();
  }

  const codesLeft = formatCount(twoFactor.data?.recovery_codes_left ?? 0, [
    'recovery code',
    'recovery codes',
  ]);
  return (
    <Section title="Security">
      <Flex vertical gap={12}>
        <Facts
          items={{ Password: expiry ? `Expires ${formatInstant(expiry, time_zone)}` : 'Does not expire' }}
        />
        <Button onClick={() => setDialog('password')}>Change password</Button>
        <Facts items={{ 'Two-factor authentication': isOn ? `On, with ${codesLeft} left` : 'Off' }} />
        <Button onClick={() => setDialog(isOn ? 'disable' : 'enrol')}>
          {isOn ? (isRequired ? 'Change phone' : 'Switch off') : 'Set up two-factor'}
        </Button>
      </Flex>
      {dialog && (
        <Modal
          open
          title={TITLES[dialog]}
          width={420}
          style={{ top: 48 }}
          footer={null}
          mask={{ closable: false }}
          keyboard={dialog !== 'enrol'}
          onCancel={close}
        >
          {dialog === 'password' && <ChangePasswordForm onChanged={close} />}
          {dialog === 'enrol' && <TwoFactorEnrolment onDone={close} />}
          {dialog === 'disable' && <DisableForm isRequired={isRequired} onDone={close} />}
        </Modal>
      )}
    </Section>
  );
}
