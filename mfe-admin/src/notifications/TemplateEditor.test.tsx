import { eventTriggers, type NotificationTemplate, templatesApi } from '@precinct/shared-api/notifications';
import { choose, fillIn, press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { TemplateEditor } from './TemplateEditor';

const template = {
  ...{
    id: 4,
    version: 1,
    contract_id: null,
    event_trigger_id: eventTriggers.order_issued.id,
    medium: 'Email',
  },
  ...{ title: 'Order is issued', content: 'Hello', time_zone: 'Asia/Singapore' },
  recipients: [{ line: 'to', party: 'Supplier' }],
  attachments: [] as NotificationTemplate['attachments'],
} as NotificationTemplate;

test('a parameter goes in at the cursor, the preview follows, and only the recipients that are filled in are sent', async () => {
  server.on(templatesApi.preview, { title: 'Order RWO-1 is issued', content: 'Hello' });
  server.on(templatesApi.update, {});
  renderSignedIn(<TemplateEditor contractId={null} template={template} />, {
    permissions: ['master_notification_template:update'],
  });

  const subject = await screen.findByRole<HTMLInputElement>('textbox', { name: /Subject/ });
  await user.click(subject);
  subject.setSelectionRange(0, 5);
  await press('order_number');
  const title = '{{ order_number }} is issued';
  expect(subject.value).toBe(title);
  await waitFor(() => expect(server.inputs(templatesApi.preview).at(-1)).toMatchObject({ title }));
  await screen.findByText('Order RWO-1 is issued');

  await press('Add recipient');
  await choose('Line, recipient 2', 'Cc');
  await choose('Who, recipient 2', 'Email address');
  await fillIn('Email address, recipient 2', 'desk@precinct.test');
  await press('Add recipient');
  await press('Save');
  await screen.findByText('Successfully updated');
  expect(server.inputs(templatesApi.update)).toMatchObject([
    { title, recipients: [{ party: 'Supplier' }, { line: 'cc', address: 'desk@precinct.test' }] },
  ]);
});
