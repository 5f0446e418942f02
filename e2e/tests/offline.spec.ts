import type { Page } from '@playwright/test';
import QRCode from 'qrcode';
import {
  button,
  expect,
  expectAccessible,
  expectPage,
  photo,
  signIn,
  statusOf,
  test as base,
} from './fixtures';
import { mobileNetwork } from './fixtures/mobile-network';
import { watchFaults } from './fixtures/watch-faults';

type Network = Awaited<ReturnType<typeof mobileNetwork>>;

const test = base.extend<{ network: Network; phone: Page }>({
  network: async ({ portal }, use) => {
    const network = await mobileNetwork(portal.url);
    await use(network);
    network.close();
  },
  phone: async ({ browser, network, faults }, use) => {
    const context = await browser.newContext({ proxy: network.proxy, viewport: { width: 375, height: 667 } });
    await watchFaults(context, faults);
    const phone = await context.newPage();
    await phone.goto('/#/field');
    await signIn(phone, 'technician');
    await expectKept(phone);
    await use(phone);
    await context.close();
  },
});

const sync = (phone: Page) => phone.getByRole('status', { name: 'Sync' });
const entry = (phone: Page, label: string) => phone.getByRole('listitem', { name: label, exact: true });

async function expectKept(phone: Page) {
  await expect(phone.getByText('opens without a signal')).toBeVisible();
  await expect(sync(phone)).toHaveText('Everything is sent');
}

async function sign(phone: Page, opener: string) {
  await button(phone, opener).click();
  await phone.getByLabel("Signer's name").fill('Hamid Rahman');
  const pad = phone.getByRole('img', { name: /Space to sign in/ });
  await pad.dragTo(pad, { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 160, y: 70 } });
  await button(phone, 'Save signature').click();
  await expect(phone.getByRole('dialog')).toBeHidden();
}

async function complete(phone: Page) {
  await button(phone, 'Complete').click();
  await button(phone.getByRole('dialog'), 'Complete').click();
  await expect(statusOf(phone)).toHaveText('Completed');
}

test('a technician does a job in a basement, and it reaches the office exactly once', async ({
  phone,
  network,
  apiAs,
  portal,
}) => {
  const [technician, officer] = [await apiAs('technician'), await apiAs('officer')];
  const job = (await technician.get('/api/field/jobs')).items.find(
    (one) => one.job_status === 'Due' && one.entries.length > 0,
  );
  await expectAccessible(phone);
  const { start_url, icons } = await phone.evaluate(async () =>
    (await fetch(document.querySelector<HTMLLinkElement>('[rel=manifest]')!.href)).json(),
  );
  expect([start_url, (await fetch(portal.url + icons[0].src)).headers.get('content-type')]).toEqual([
    '/#/field',
    'image/png',
  ]);

  network.hasSignal = false;
  await (await phone.context().newCDPSession(phone)).send('Network.clearBrowserCache');
  await phone.reload();
  await expectPage(phone, 'My jobs today');
  await expect(sync(phone)).toContainText('No signal');

  const buffer = await QRCode.toBuffer(`${portal.url}/#/field?asset=${job.equipment_id}`);
  await phone
    .getByLabel('Scan a QR label')
    .setInputFiles({ name: 'label.png', mimeType: 'image/png', buffer });
  await expectPage(phone, job.equipment_tag);
  await phone.getByRole('link', { name: job.job_number }).click();
  await button(phone, 'Start').click();
  await expect(phone.getByText('First answer "Power is isolated and locked out"')).toBeVisible();
  for (const { label, kind } of job.entries.filter(({ required }) => required)) {
    const row = entry(phone, label);
    if (kind === 'Yes/No' || kind === 'Choice')
      await row.getByText(kind === 'Choice' ? 'Quiet' : 'Yes', { exact: true }).click();
    if (kind === 'Number') await row.getByRole('textbox').fill(label.startsWith('Running') ? '8' : '4');
    if (kind === 'Number') await row.getByRole('textbox').blur();
    if (kind === 'Photo') {
      await row.getByLabel(/^Add photo/).setInputFiles(await photo(phone, 'pump.png'));
      await expect(phone.getByRole('img', { name: 'The photo that was taken' })).toBeVisible();
      await button(phone, 'Use this photo').click();
      await expect(row).toContainText('1 photo added');
    }
    if (kind === 'Signature') await sign(phone, 'Sign');
  }
  await button(phone, 'Start').click();
  await expect(statusOf(phone)).toHaveText('Started');

  await phone.reload();
  await expect(statusOf(phone)).toHaveText('Started');
  await expect(entry(phone, 'Discharge pressure').getByRole('textbox')).toHaveValue('4');
  await expectAccessible(phone);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await button(phone, 'Add a note or photos').click();
  const note = phone.getByRole('dialog', { name: 'Action taken' });
  for (const [at, name] of ['blurred.png', 'sharp.png'].entries()) {
    await note.getByLabel('Add photo').setInputFiles(await photo(phone, name));
    await expect(note.getByRole('img', { name: `Photo ${at + 1}` })).toBeVisible();
  }
  await button(note, 'Remove photo 1').click();
  await button(note, 'Cancel').click();
  await button(phone, 'Keep editing').click();
  await button(note, 'Save').evaluate((save: HTMLElement) => [save.click(), save.click()]);
  await expect(phone.getByRole('region', { name: 'Action taken' })).toContainText('1 photo');
  await sign(phone, 'Add a signature');
  await complete(phone);

  await button(phone, 'Sign out').click();
  await expect(phone.getByRole('dialog', { name: 'You have unsent work' })).toContainText('12 changes');
  await button(phone, 'Go back').click();
  expect(await officer.get(`/api/runsheet/${job.id}`)).toMatchObject({ job_status: 'Due', signatures: [] });

  Object.assign(network, { hasSignal: true, cutsAfter: '/api/field/changes' });
  await button(phone, 'Sync').click();
  await expect.poll(() => network.hasSignal).toBe(false);
  await expect(sync(phone)).toContainText('12 changes to send');
  network.hasSignal = true;
  await button(phone, 'Sync').click();
  await expect(sync(phone)).toHaveText('Everything is sent');
  const done = await officer.get(`/api/runsheet/${job.id}`);
  expect(done).toMatchObject({
    job_status: 'Completed',
    checklist: { missing: 0 },
    signatures: [{ description: 'Hamid Rahman' }],
  });
  expect(done.checklist.content_checklist.flatMap(({ evidence }) => evidence)).toHaveLength(2);
  await expect(phone.getByRole('alert')).toHaveCount(0);
});

test('what the office has verified meanwhile stands, and the phone shows one conflict', async ({
  phone,
  network,
  apiAs,
}) => {
  const officer = await apiAs('officer');
  const [job] = (await officer.get('/api/field/jobs')).items.filter(({ job_status }) => job_status === 'Due');
  const supplier_id = await officer.idOf('vendor-linkings/suppliers', 'Brightline', {
    contract_id: await officer.idOf('contracts', 'Harbourside Estate'),
  });
  await officer.put('/api/runsheet/assign', { ids: [job.id], supplier_id });
  await button(phone, 'Sync').click();
  await phone.getByRole('link', { name: job.job_number }).click();

  network.hasSignal = false;
  await entry(phone, 'All lights work').getByText('Yes', { exact: true }).click();
  await complete(phone);
  for (const job_status of ['Completed', 'Verified'])
    await officer.put(`/api/runsheet/${job.id}`, { job_status });

  network.hasSignal = true;
  await button(phone, 'Sync').click();
  await expect(sync(phone)).toHaveText('Everything is sent');
  await phone.reload();
  await expect(sync(phone)).toHaveText('Everything is sent');
  await expect(phone.getByRole('alert')).toHaveText([
    /Conflict: JOB.*became Verified meanwhile.*All lights work: Yes.*Complete the job/,
  ]);
  const { job_status, timeline } = await officer.get(`/api/runsheet/${job.id}`);
  expect([job_status, timeline.filter(({ action }) => action.startsWith('Not applied')).length]).toEqual([
    'Verified',
    2,
  ]);
  await button(phone, 'Dismiss').click();
  await expect(phone.getByRole('alert')).toHaveCount(0);
});

test('of an answer that was corrected offline, a conflict offers only the correction', async ({
  phone,
  network,
  apiAs,
}) => {
  const [technician, officer] = [await apiAs('technician'), await apiAs('officer')];
  const label = 'Discharge pressure';
  const pressureOf = (job) => job.entries.find((one) => one.label === label);
  const jobs = async () => (await technician.get('/api/field/jobs')).items;
  const job = (await jobs()).find((one) => one.job_status === 'Due' && pressureOf(one));
  await phone.getByRole('link', { name: job.job_number }).click();

  network.hasSignal = false;
  for (const [at, value] of ['45', '4.5'].entries()) {
    await entry(phone, label).getByRole('textbox').fill(value);
    await entry(phone, label).getByRole('textbox').blur();
    await expect(sync(phone)).toContainText(`${at + 1} change`);
  }
  await officer.post('/api/field/changes', {
    key: 'the-officer-answers-first',
    job_id: job.id,
    seen_status: 'Due',
    age_seconds: 0,
    action: { kind: 'answer', entry_id: pressureOf(job).id, value: '5', seen_value: null },
  });

  network.hasSignal = true;
  await button(phone, 'Sync').click();
  await expect(sync(phone)).toHaveText('Everything is sent');
  await phone.getByRole('button', { name: /^Use mine/ }).click();
  await expect(phone.getByRole('alert')).toHaveCount(0);
  await expect.poll(async () => pressureOf((await jobs()).find(({ id }) => id === job.id)).value).toBe('4.5');
});

test('a release and its rollback each reach the phone, and are then what it opens with no signal', async ({
  phone,
  network,
}) => {
  const running = () =>
    phone.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .find((name) => /mfe-orders-jobs.*remoteEntry/.test(name)),
    );
  const first = (await running())!;
  const version = first.split('/').at(-2)!;
  network.rewritePath = (path) => path.replace(`${version}.next`, version);

  for (const offered of [`${version}.next`, version]) {
    Object.assign(network, {
      hasSignal: true,
      rewriteRemotes: (text: string) => text.replaceAll(version, offered),
    });
    await phone.reload();
    await expectKept(phone);
    network.hasSignal = false;
    await phone.reload();
    await expect(sync(phone)).toContainText('No signal');
    expect(await running()).toBe(first.replace(version, offered));
  }
});
