import { settingsApi } from '@precinct/shared-api/platform';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import InstallationPage from './InstallationPage';

const mail = {
  host: 'smtp.example.com',
  port: 587,
  security: 'starttls',
  username: 'portal',
  from: 'fm@example.com',
} as const;

test('the mail server is saved without its stored password, and without the other forms', async () => {
  server.on(settingsApi.password, { min_length: 12, expiry_days: 0, mfa_required: false });
  server.on(settingsApi.regional, { time_zone: 'Asia/Singapore' });
  server.on(settingsApi.mail, { ...mail, has_password: true });
  server.on(settingsApi.saveMail, {});
  renderSignedIn(<InstallationPage />, { isSuper: true });

  const password = await screen.findByLabelText('Password');
  expect(password).toHaveValue('');
  expect(password).toHaveAccessibleDescription('One is stored. Leave this blank to keep it.');
  await fillIn('Port', '2525');
  await press('Save', password.closest('form')!);
  await screen.findByText('Successfully updated');
  expect(server.inputs(settingsApi.saveMail)).toEqual([{ ...mail, port: 2525 }]);
});
