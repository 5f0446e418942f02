import {
  button,
  expect,
  expectAccessible,
  expectPage,
  fact,
  pageHolder,
  photo,
  pick,
  section,
  statusOf,
  test,
  textFile,
} from './fixtures';

test.use({ store: 'helpdesk' });

test("a tenant reports from a phone, the work is done, and the tenant's link shows it", async ({
  page: phone,
  openAs,
  apiAs,
}) => {
  const { items } = await (await apiAs('manager')).get('/api/tenant-site');
  const poster = items.find(({ name }: { name: string }) => name === 'Harbour West');

  const caseNumber =
    await test.step('the tenant scans the code, and sends a report with a photo', async () => {
      await phone.setViewportSize({ width: 375, height: 667 });
      await phone.goto(poster.url);
      await phone.getByLabel('What is wrong?').fill('The porch light is out');
      await phone.getByLabel('What kind of fault?').selectOption('Lighting > Light is out');
      await phone.getByLabel('Where?').selectOption('Blk 22 Lighthouse Avenue');
      await phone.getByLabel('Photos').setInputFiles(await photo(phone, 'porch.png'));
      expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      await expectAccessible(phone);
      await button(phone, 'Send report').click();
      await expect(phone.getByRole('heading', { level: 1 })).toHaveText('We have your report');
      return /CS-\d+-\d+/.exec(await phone.getByRole('main').innerText())![0];
    });

  const officer = await openAs('officer', '/v2/case');
  await test.step('the officer to whom it is routed orders the repair, and verifies it', async () => {
    await officer.getByRole('link', { name: caseNumber }).click();
    await expect(fact(officer, 'Person in charge')).toHaveText('Nurul Aisyah');
    await expect(section(officer, 'Attachments')).toContainText('porch.png');
    await button(officer, 'Raise order').click();
    const form = officer.getByRole('dialog', { name: 'Raise a work order' });
    await pick(form, 'Supplier', 'Brightline');
    await pick(form, 'Rate, line 1', 'Replace LED tube');
    await button(form, 'Submit order').click();
    await expect(statusOf(officer)).toHaveText('Issued');

    const orderId = /\d+(?=\/info)/.exec(officer.url())![0];
    const supplier = await openAs('supplier', `/supplier-portal/orders/${orderId}`);
    await button(supplier, 'Acknowledge').click();
    await expect(statusOf(supplier)).toHaveText('Acknowledged');
    await button(supplier, 'Complete').click();
    await button(supplier.getByRole('dialog'), 'Complete').click();
    await expect(statusOf(supplier)).toHaveText('Completed');

    await officer.reload();
    await button(officer, 'Verify').click();
    await button(officer.getByRole('dialog'), 'Verify').click();
    await expect(statusOf(officer)).toHaveText('Verified');
  });

  await test.step('the link shows it done, and takes a rating', async () => {
    await phone.reload();
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText('It is done');
    await expect(pageHolder(phone)).toHaveAttribute('data-page-state', 'ready');
    await phone.getByText('5', { exact: true }).click();
    await button(phone, 'Send rating').click();
    await expect(phone.getByRole('status')).toHaveText('Thank you. You rated the fix 5 of 5.');
  });
});

test('the helpdesk drops in a mail, reads it safely, and answers it from its case', async ({ openAs }) => {
  const page = await openAs('helpdesk', '/case/emails/inbox');
  const mail = [
    'From: Mr Goh <goh@mail.example>',
    'Subject: The gate will not close',
    'Content-Type: text/html',
    '',
    '<p>It <b>sticks</b>.</p><script>document.write("ran")</script><img src="https://tracker.example/seen.png">',
  ];
  await button(page, 'Drop in .eml').click();
  await page.getByRole('button', { name: '* Files' }).setInputFiles(textFile('gate.eml', ...mail));
  await button(page, 'Take in').click();
  await page.getByRole('button', { name: /^Mr Goh/ }).click();

  const reader = page.getByRole('dialog', { name: 'The gate will not close' });
  await expect(reader.frameLocator('iframe').locator('body')).toHaveText(/^It sticks\.\s*\[Picture\]$/);
  await button(reader, 'Reply').click();
  await page.getByLabel('Message').fill('A technician comes today.');
  await button(page, 'Send').click();
  await expect(reader).toContainText('A technician comes today.');

  await reader.getByRole('link', { name: /^CS-/ }).click();
  await expectPage(page, /^CS-/);
  await expect(fact(page, 'Requestor')).toContainText('goh@mail.example');
  await expect(section(page, 'Mail').getByRole('listitem')).toHaveCount(3);
  await expectAccessible(page);
});

/** Stands in for Amazon's panel: it answers the library's handshake, and reports one ringing call on demand. */
const PANEL = `<script>
  const send = (event, data) => parent.postMessage({ event, data }, '*');
  const state = (type) => ({ type, timestamp: new Date() });
  const report = (contacts) => send('agent::update', {
    configuration: { name: 'Agent', softphoneEnabled: false, permissions: [], agentStates: [], routingProfile: { queues: [] } },
    snapshot: { state: { name: 'Available', type: 'routable', startTimestamp: new Date() }, contacts },
  });
  const acknowledge = () => send('acknowledge', { id: 'panel' });
  addEventListener('message', ({ data }) => data.event === 'synchronize' && acknowledge());
  acknowledge();
  report([]);
  window.ring = (phoneNumber) => report([{
    contactId: 'call-1', type: 'voice', state: state('connecting'),
    connections: [{ connectionId: 'line-1', type: 'inbound', initial: true, state: state('connected'), endpoint: { phoneNumber } }],
  }]);
</script>`;

test("a ringing call opens the caller's cases and a prefilled new one", async ({ openAs, apiAs }) => {
  const page = await openAs('helpdesk');
  // On the context, so that the library's sign-in window would reach the stand-in too.
  await page
    .context()
    .route('https://stand-in.my.connect.aws/**', (route) =>
      route.fulfill({ contentType: 'text/html', body: PANEL }),
    );
  await page.goto('/#/connect-pabx');
  await expect(page.getByText('The contact centre is not set up')).toBeVisible();

  await (
    await apiAs('admin')
  ).post('/api/amazon-connect', { ccp_url: 'https://stand-in.my.connect.aws/ccp-v2/' });
  await page.reload();
  const panel = (await (await page.waitForSelector('.call-panel iframe')).contentFrame())!;
  await panel.waitForFunction('window.ring');
  await panel.evaluate('ring("+6565550102")');

  const calls = page.getByRole('region', { name: /^Call from/ });
  await expect(calls.getByRole('link', { name: /^CS-/ })).toHaveCount(1);
  await expect(page.getByLabel('Phone')).toHaveValue('+6565550102');
  await page.getByLabel('What was reported').fill('It is still not fixed');
  await button(page, 'Log case').click();
  await expect(calls.getByRole('link', { name: /^CS-/ })).toHaveCount(2);
});
