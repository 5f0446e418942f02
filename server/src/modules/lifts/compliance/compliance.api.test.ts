import { equals } from '@precinct/shared-api';
import { equipmentApi } from '@precinct/shared-api/contracts';
import { fieldWorkApi, jobActionsApi, jobsApi } from '@precinct/shared-api/jobs';
import { complianceApi, liftCertificatesApi } from '@precinct/shared-api/lifts';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  addLifts,
  freeLine,
  moveJob,
  orderInput,
  photo,
  refusal,
  TODAY,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const [manager, officer, ascent] = ['manager', 'officer', 'lifts'].map((name) => api.as(name));

const boardOf = async ({ id }: { id: number }) =>
  (await officer.call(complianceApi.list, { filter: { id: equals(id) } })).items[0];
const certify = ({ id }: { id: number }, kind, issued_on: string, more = {}) =>
  officer.call(liftCertificatesApi.create, { equipment_id: id, kind, issued_on, ...more });
const warning = (words: string) =>
  expect.objectContaining({ status: 422, warnings: [expect.stringContaining(words)] });

test("each check counts from the lift's last job or certificate, by the contract's intervals", async () => {
  const {
    lifts: [lift],
    jobs: [job],
    contract_id,
  } = await addLifts(api, 1);
  expect(await boardOf(lift)).toMatchObject({
    state: 'No record',
    service_due: null,
    service_planned: TODAY,
    permit_evidence: null,
  });
  await certify(lift, 'Service', '2026-03-02');
  await certify(lift, 'Annual test', '2025-05-10');
  await certify(lift, 'Load test', '2021-04-14');
  const permit = await certify(lift, 'Permit', '2026-01-01', { expires_on: '2026-12-31', files: [photo()] });
  expect(await boardOf(lift)).toMatchObject({
    ...{ state: 'Overdue', service_due: '2026-04-30', service_state: 'Compliant' },
    ...{
      annual_test_due: '2026-05-10',
      annual_test_state: 'At risk',
      load_test_due: '2026-04-14',
      load_test_state: 'Overdue',
    },
    ...{ permit_due: '2026-12-31', permit_state: 'Compliant', permit_evidence: { file_id: permit.file_id } },
  });

  await moveJob(api, job.id, 'Completed', 'lifts');
  const rules = await manager.call(complianceApi.rules, { contract_id });
  await manager.call(complianceApi.saveRules, { ...rules, load_test_months: 72, warn_days: 10 });
  expect(await boardOf(lift)).toMatchObject({
    state: 'Compliant',
    service_due: '2026-05-31',
    service_evidence: { job_id: job.id, date: TODAY },
  });
  await manager.call(complianceApi.saveRules, rules);
  for (const { value, filter } of (await officer.call(complianceApi.figures)).items)
    expect((await officer.call(complianceApi.list, { filter })).total).toBe(Number(value));
});

test('a certificate is dated in the past, and only a permit expires', async () => {
  const {
    lifts: [{ id: equipment_id }],
  } = await addLifts(api, 1);
  const fails = (changes) =>
    officer.fail(liftCertificatesApi.create, { equipment_id, kind: 'Permit', issued_on: TODAY, ...changes });
  expect(await fails({})).toEqual(refusal(422, 'expires', 'expires_on'));
  expect(await fails({ kind: 'Load test', expires_on: TODAY })).toEqual(
    refusal(422, 'Only a permit', 'expires_on'),
  );
  expect(await fails({ kind: 'Load test', issued_on: '2026-04-16' })).toEqual(
    refusal(422, 'future', 'issued_on'),
  );
});

test('a reschedule that would miss a service warns first, singly and in bulk', async () => {
  const {
    lifts: [lift],
    jobs: [{ id }],
  } = await addLifts(api, 1);
  await certify(lift, 'Service', '2026-03-02');
  const missed = warning(`${lift.equipment_tag} would miss its service, which is due by 30-Apr-2026`);
  expect(await officer.fail(jobsApi.setPlannedDate, { id, planned_date: '2026-05-01' })).toEqual(missed);
  expect(await officer.fail(jobActionsApi.reschedule, { ids: [id], days: 16 })).toEqual(missed);
  expect(await officer.call(jobsApi.get, { id })).toMatchObject({ planned_date: TODAY });
  await officer.call(jobsApi.setPlannedDate, { id, planned_date: '2026-04-30' });
  await officer.call(jobActionsApi.reschedule, { ids: [id], days: 1, confirmed: true });
  expect(await boardOf(lift)).toMatchObject({ service_planned: '2026-05-01', service_state: 'At risk' });
  expect((await officer.call(jobsApi.get, { id })).timeline[0].remark).toMatch(
    /after a warning.*would miss its service/,
  );
});

test('the newest permit counts, and in the last week a job that is behind does not', async () => {
  const {
    lifts: [lift],
  } = await addLifts(api, 1);
  await certify(lift, 'Service', '2026-03-02');
  await certify(lift, 'Permit', '2026-01-01', { expires_on: '2026-12-31' });
  const { id } = await certify(lift, 'Permit', '2026-04-01', { expires_on: '2026-04-20' });
  expect(await boardOf(lift)).toMatchObject({
    permit_due: '2026-04-20',
    permit_evidence: { certificate_id: id },
  });
  api.clock.set('2026-04-23T02:00:00Z');
  expect(await boardOf(lift)).toMatchObject({ service_state: 'Compliant' });
  api.clock.set('2026-04-24T02:00:00Z');
  expect(await boardOf(lift)).toMatchObject({ service_state: 'At risk' });
});

test("whatever would stop a block's last running lift warns first", async () => {
  const {
    lifts: [, second],
    jobs,
    block,
    contract_id,
  } = await addLifts(api, 2);
  const last = warning(`leaves ${block.name} with no running lift`);
  expect(
    await officer.fail(jobActionsApi.setStatus, { ids: jobs.map(({ id }) => id), job_status: 'Started' }),
  ).toEqual(last);
  const [other, own] = jobs[0].equipment_id === second.id ? jobs.toReversed() : jobs;
  await moveJob(api, other.id, 'Started', 'lifts');

  expect(await ascent.fail(jobsApi.move, { id: own.id, job_status: 'Started' })).toEqual(last);
  expect(await officer.fail(equipmentApi.setStatus, { id: second.id, status: 'Out of Service' })).toEqual(
    last,
  );
  expect((await ascent.call(fieldWorkApi.asset, second)).jobs).toMatchObject([
    { risks: [{ warning: expect.stringContaining('no running lift'), spare_ids: [] }] },
  ]);
  const repair = orderInput(api, {
    contract_id,
    property_id: block.id,
    equipment_id: second.id,
    supplier_id: api.ids.company.ascent,
    is_emergency: true,
    lines: [freeLine('10.00')],
  });
  expect(await officer.fail(ordersApi.create, repair)).toEqual(last);
  const { id } = await officer.call(ordersApi.create, { ...repair, confirmed: true });
  expect(await ascent.fail(ordersApi.setStatus, { id, status: 'In Progress' })).toEqual(last);

  await moveJob(api, other.id, 'Completed', 'lifts');
  await ascent.call(ordersApi.setStatus, { id, status: 'In Progress' });
  expect(await boardOf(second)).toMatchObject({ is_running: false });
});
