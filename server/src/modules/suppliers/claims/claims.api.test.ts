import { anyOf, endOfMonth, startOfMonth } from '@precinct/shared-api';
import { awaitingApi } from '@precinct/shared-api/approvals';
import { invoicesApi } from '@precinct/shared-api/finance';
import { jobActionsApi } from '@precinct/shared-api/jobs';
import { claimsApi } from '@precinct/shared-api/suppliers';
import { addLifts, addUser, refusal, statusesOf, unique, usePrecinct } from '../../../testing';

const api = usePrecinct();
const [officer, finance, ascent, rival] = ['officer', 'finance', 'lifts', 'rival'].map((name) =>
  api.as(name),
);

/** Visits in a month that has none of the demo's, done on their day. The last few are not verified. */
async function visitsOn(date: string, count: number, unverified: number) {
  api.clock.set(`${date}T04:00:00Z`);
  await api.db
    .deleteFrom('jobs')
    .where('planned_date', '>=', startOfMonth(date))
    .where('planned_date', '<=', endOfMonth(date))
    .where('contract_id', '=', api.ids.contract.lifts)
    .execute();
  const { contract_id, jobs } = await addLifts(api, count, { start_date: date, end_date: date });
  const ids = jobs.slice(0, count - unverified).map(({ id }) => id);
  for (const job_status of ['Completed', 'Verified'] as const)
    await officer.call(jobActionsApi.setStatus, { ids, job_status });
  const input = {
    contract_id,
    month: date,
    reference: unique('ASC'),
    claimed_visits: count,
    claimed_amount: `${count * 200}.00`,
  };
  return { jobs, input };
}

async function approveOrders() {
  for (const name of ['manager', 'approver']) {
    const { items } = await api
      .as(name)
      .call(awaitingApi.list, { filter: { document_type: anyOf(['Work Order']) } });
    if (items.length > 0)
      await api.as(name).call(awaitingApi.decide, { ids: items.map(({ id }) => id), decision: 'Approved' });
  }
}

test('100 lifts at $200 with 97 verified gives $19,400 payable, lists the three, and pays them once they are verified', async () => {
  const { jobs, input } = await visitsOn('2026-07-15', 100, 3);
  const [order] = (await officer.call(jobActionsApi.raiseOrders, { ids: jobs.map(({ id }) => id) })).orders;
  await approveOrders();
  const claim = await ascent.call(claimsApi.create, input);
  const sums = {
    claimed_amount: '20000.00',
    payable: { visits: 97, amount: '19400.00' },
    not_verified: { visits: 3, amount: '600.00' },
  };
  const three = jobs.slice(97).map(({ id }) => id);
  const notVerified = async (client) =>
    (
      await client.call(claimsApi.visits, {
        claim_id: claim.id,
        filter: { outcome: anyOf(['Not verified']) },
      })
    ).items.map(({ id }) => id);
  for (const side of [ascent, finance]) {
    expect(await side.call(claimsApi.get, claim)).toMatchObject(sums);
    expect(await notVerified(side)).toEqual(three);
  }
  expect(await rival.fail(claimsApi.get, claim)).toEqual(refusal(404));
  expect(await ascent.fail(claimsApi.create, input)).toEqual(refusal(422, 'waiting already'));
  expect(await finance.fail(claimsApi.accept, { id: claim.id, amount: '20000.00' })).toEqual(
    refusal(422, 'now come to $19,400.00'),
  );

  const accept = () => finance.send(claimsApi.accept, { id: claim.id, amount: '19400.00' });
  expect(await statusesOf([accept(), accept()])).toEqual([200, 422]);
  const { ap_invoice_id } = await finance.call(claimsApi.get, claim);
  expect(await finance.call(invoicesApi.get, { id: ap_invoice_id! })).toMatchObject({
    amount: '19400.00',
    gst: '1746.00',
    supplier_invoice_ref_no: input.reference,
    lines: { length: 97 },
  });

  // The order goes on, though it is billed in part.
  const setStatus = (job_status) =>
    officer.call(jobActionsApi.setStatus, { ids: three, order_id: order.id, job_status, remark: 'A reason' });
  for (const status of ['Completed', 'Started', 'Completed', 'Verified']) await setStatus(status);
  expect(await ascent.call(claimsApi.get, claim)).toMatchObject({ ...sums, accepted_amount: '19400.00' });
  const second = await ascent.call(claimsApi.create, { ...input, reference: unique('ASC') });
  expect(second).toMatchObject({ payable: { visits: 3, amount: '600.00' }, billed_before: { visits: 97 } });
  await finance.call(claimsApi.accept, { id: second.id, amount: '600.00' });
  expect(await ascent.fail(claimsApi.create, { ...input, reference: unique('ASC') })).toEqual(
    refusal(422, 'no visits'),
  );
});

test('visits on no order are ordered first, and nobody is paid more than they claim', async () => {
  const { input } = await visitsOn('2026-08-14', 3, 1);
  const low = await ascent.call(claimsApi.create, { ...input, claimed_amount: '200.00' });
  expect(low).toMatchObject({
    unordered_visits: 2,
    why_not_accepted: expect.stringContaining('on no order'),
  });
  await officer.call(claimsApi.raiseOrders, low);
  expect(await finance.fail(claimsApi.accept, { id: low.id, amount: '400.00' })).toEqual(
    refusal(422, 'more than is claimed'),
  );
  await ascent.call(claimsApi.withdraw, low);

  const { id } = await ascent.call(claimsApi.create, input);
  expect(await finance.fail(claimsApi.accept, { id, amount: '400.00' })).toEqual(
    refusal(422, 'Pending Approval'),
  );
  expect(await finance.call(claimsApi.get, { id })).toMatchObject({ status: 'Submitted' });
  await approveOrders();
  const { ap_invoice_id } = await finance.call(claimsApi.accept, { id, amount: '400.00' });

  // Without its invoice, it waits again.
  await finance.call(invoicesApi.delete, { ids: [ap_invoice_id!] });
  expect(await ascent.call(claimsApi.get, { id })).toMatchObject({
    status: 'Submitted',
    accepted_amount: null,
  });
  expect(await finance.call(claimsApi.accept, { id, amount: '400.00' })).toMatchObject({
    status: 'Accepted',
    accepted_amount: '400.00',
  });
});

test('a supplier cannot claim a month to come, or decide its own claim whatever its role', async () => {
  const [claim] = (await ascent.call(claimsApi.list)).items.filter(({ status }) => status === 'Submitted');
  expect(await ascent.fail(claimsApi.create, { ...claim, month: '2026-05-01' })).toEqual(
    refusal(422, 'has not begun', 'month'),
  );
  const { client } = await addUser(api, {
    company: 'ascent',
    kind: 'supplier',
    contract_id: claim.contract_id,
  });
  expect(await client.fail(claimsApi.accept, { id: claim.id, amount: '1.00' })).toEqual(
    refusal(422, "estate's staff"),
  );
  expect(await finance.call(claimsApi.reject, { id: claim.id, remark: 'Wrong month' })).toMatchObject({
    status: 'Rejected',
    accepted_amount: null,
  });
});
