import { settingsApi } from '@precinct/shared-api/platform';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import IntegrationsPage from './IntegrationsPage';

const mail = {
  host: 'smtp.example.com',
  port: 587,
  security: 'starttls',
  username: 'portal',
  from: 'fm@example.com',
} as const;

test('the mail server is saved without its stored password', async () => {
  server.on(settingsApi.mail, { ...mail, has_password: true });
  server.on(settingsApi.saveMail, {});
  renderSignedIn(<IntegrationsPage />, { isSuper: true });

  const password = await screen.findByLabelText('Password');
  expect(password).toHaveValue('');
  expect(password).toHaveAccessibleDescription('One is stored. Leave this blank to keep it.');
  await fillIn('Port', '2525');
  await press('Save', password.closest('form')!);
  await screen.findByText('Successfully updated');
  expect(server.inputs(settingsApi.saveMail)).toEqual([{ ...mail, port: 2525 }]);
});

test("a test's result stays on the page", async () => {
  server.on(settingsApi.mail, { ...mail, has_password: true });
  server.on(settingsApi.testMail, { message: 'Signed in to smtp.example.com' });
  renderSignedIn(<IntegrationsPage />, { isSuper: true });

  await press('Test connection');
  expect(await screen.findByRole('status')).toHaveTextContent('Signed in to smtp.example.com');
});
