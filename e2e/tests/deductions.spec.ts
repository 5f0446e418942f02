import {
  addressOf,
  button,
  expect,
  expectAccessible,
  expectPage,
  fact,
  goTo,
  openFromMenu,
  pick,
  rows,
  section,
  statusOf,
  test,
} from './fixtures';

test('damages for a missed SLA are disputed by the supplier, upheld, and ticked on the next voucher', async ({
  openAs,
}) => {
  const supplier = await openAs('supplier');
  await openFromMenu(supplier, 'Damages');
  await rows(supplier).filter({ hasText: '2 h 10 min late' }).getByRole('link').click();
  await expect(fact(supplier, 'Charge')).toHaveText('3 started hours × $50.00 = $150.00');
  await expectAccessible(supplier);
  const number = await supplier.getByRole('heading', { level: 1 }).innerText();
  await button(supplier, 'Dispute').click();
  await supplier.getByLabel('Why they are wrong').fill('The car park was closed');
  await button(supplier.getByRole('dialog'), 'Dispute').click();
  await expect(statusOf(supplier)).toHaveText('Disputed');

  const finance = await openAs('finance', `/v2/liquidated-damages/${addressOf(supplier).split('/').at(-1)}`);
  await expect(finance.getByText('The car park was closed')).toBeVisible();
  await expect(fact(finance, 'Late by')).toHaveText('2 h 10 min');
  await button(finance, 'Uphold').click();
  await finance.getByRole('dialog').getByRole('textbox').fill('The barrier log shows it open');
  await button(finance.getByRole('dialog'), 'Uphold').click();
  await expect(statusOf(finance)).toHaveText('Issued');

  await goTo(finance, '/v2/payment-voucher/add');
  await pick(finance.getByRole('main'), 'Contract', 'Northgate');
  await pick(finance, 'Payee', 'Brightline');
  await expect(finance.getByRole('checkbox', { name: number })).toBeChecked();
});

test("a supplier's claim is laid beside its jobs for both sides, and only the verified visits are invoiced", async ({
  openAs,
  apiAs,
}) => {
  const [officer, ascent] = [await apiAs('officer'), await apiAs('lifts')];
  const filter = JSON.stringify({
    job_status: { type: 'collection', value: ['Verified'] },
    order_id: { type: 'not-null' },
  });
  const [job] = (
    await ascent.get('/api/runsheet', { filter, sortColumn: 'planned_date', sortDirection: 'desc' })
  ).items;
  for (const { id } of (await ascent.get('/api/maintenance-claims')).items)
    await ascent.post(`/api/maintenance-claims/${id}/withdraw`, {});
  const { payable, not_verified } = await ascent.get('/api/maintenance-claims/preview', {
    contract_id: job.contract_id,
    month: job.planned_date,
  });
  const visits = payable.visits + not_verified.visits + 1;
  const dollars = (count: number) =>
    (count * 172).toLocaleString('en', { style: 'currency', currency: 'USD' });

  const supplier = await openAs('lifts', '/supplier-portal/maintenance-claims');
  await button(supplier, 'New claim').click();
  await pick(
    supplier,
    'Month',
    new Date(job.planned_date).toLocaleString('en-US', { month: 'short', year: 'numeric', timeZone: 'UTC' }),
  );
  await supplier.getByLabel('Your invoice no.').fill('ASC/M/77');
  await supplier.getByRole('dialog').getByLabel('Visits claimed').fill(String(visits));
  await supplier.getByLabel('Amount before GST').fill(String(visits * 172));
  await button(supplier, 'Submit').click();
  await expectPage(supplier, /^MC-/);

  const finance = await openAs('finance', `/v2/maintenance-claims/${addressOf(supplier).split('/').at(-1)}`);
  for (const side of [supplier, finance]) {
    await expect(fact(side, 'Payable')).toHaveText(dollars(payable.visits));
    await expect(section(side, 'Not verified').getByRole('link')).toHaveCount(not_verified.visits);
  }
  await expectAccessible(finance);
  await button(finance, `Accept ${dollars(payable.visits)}`).click();
  await button(finance, 'Accept').click();
  await expect(statusOf(finance)).toHaveText('Accepted');
  await fact(finance, 'Invoice').getByRole('link').click();
  await expectPage(finance, /^AP-/);
  await expect(finance.getByText(dollars(payable.visits)).first()).toBeVisible();
  expect((await officer.get('/api/maintenance-claims')).items[0]).toMatchObject({
    accepted_amount: payable.amount,
  });
});
