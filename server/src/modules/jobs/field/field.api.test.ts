import { fieldWorkApi, jobActionsApi, jobChecklistsApi, jobsApi } from '@precinct/shared-api/jobs';
import { attachmentsApi } from '@precinct/shared-api/platform';
import {
  addPlan,
  moveJob,
  NOW,
  photo,
  type ProgrammeOptions,
  refusal,
  unique,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const [officer, technician] = [api.as('officer'), api.as('technician')];

const ENTRIES = [
  { label: 'Guard is fitted', kind: 'Yes/No' as const },
  { label: 'Plate', kind: 'Photo' as const, required: false },
];
const COMPLETE = { kind: 'move', to: 'Completed' };

async function onPhone(options: ProgrammeOptions = {}) {
  const { id, equipment } = await addPlan(api, { entries: ENTRIES, ...options });
  const job = (await technician.call(fieldWorkApi.jobs)).items.find((one) => one.id === id)!;
  const change = (action, more = {}) => ({
    key: unique('a-key-from-a-phone'),
    job_id: id,
    seen_status: 'Due' as const,
    age_seconds: 0,
    action,
    ...more,
  });
  return { id, job, change, asset: equipment[0], read: () => officer.call(jobsApi.get, { id }) };
}

const send = (change) => technician.call(fieldWorkApi.send, change);

test('a phone queues "complete", the office completes and verifies, and the phone syncs twice', async () => {
  const { id, change, read } = await onPhone();
  const queued = [change({ kind: 'note', description: 'Greased' }, { photos: [photo()] }), change(COMPLETE)];
  await moveJob(api, id, 'Completed');
  await moveJob(api, id, 'Verified');
  const before = await read();
  for (const one of [...queued, ...queued])
    expect(await send(one)).toMatchObject({
      outcome: 'Conflict',
      reason: 'The job became Verified meanwhile',
      job: { job_status: 'Verified' },
    });

  const { timeline, ...after } = await read();
  expect({ ...after, timeline: before.timeline }).toEqual(before);
  expect(
    timeline
      .filter(({ action }) => action.startsWith('Not applied'))
      .map(({ remark }) => remark!.split('\n')[0]),
  ).toEqual(['Complete the job', 'Action taken: Greased']);
  expect(
    (await officer.call(attachmentsApi.list, { attachable_type: 'jobs', attachable_id: id })).total,
  ).toBe(1);
});

test('a change is applied once, however often and however late it is sent, at the time when it was made', async () => {
  const { job, change, read } = await onPhone({ rate: { number_of_required_signature: 1 } });
  api.clock.advance(3 * 3_600_000);
  const signature = change({ kind: 'signature', name: 'Hamid' }, { photos: [photo()] });
  const queued = [
    change({ kind: 'move', to: 'Started' }, { age_seconds: 7200 }),
    ...[
      change({ kind: 'answer', entry_id: job.entries[0].id, value: 'No' }),
      change({ kind: 'picture', entry_id: job.entries[1].id }, { photos: [photo()] }),
      signature,
      change(COMPLETE, { age_seconds: 3600 }),
    ].map((one) => ({ ...one, seen_status: 'Started' })),
  ];
  for (const one of queued)
    expect((await Promise.all([send(one), send(one)])).map(({ outcome }) => outcome)).toEqual([
      'Saved',
      'Saved',
    ]);
  api.clock.advance(30 * 86_400_000);
  expect(await send(signature)).toMatchObject({
    outcome: 'Saved',
    job: { signers: ['Hamid'], entries: [{ value: 'No' }, { pictures: 1 }] },
  });
  const done = await read();
  expect(done).toMatchObject({ job_status: 'Completed', issues: { length: 1 }, signatures: { length: 1 } });
  expect(
    [done.started_at, done.completed_at].map((time) => (Date.parse(time!) - Date.parse(NOW)) / 3_600_000),
  ).toEqual([1, 2]);
});

test("someone else's answer is not overwritten until the phone has seen it", async () => {
  const { id, job, change, read } = await onPhone();
  const answer = { kind: 'answer', entry_id: job.entries[0].id, value: 'Yes' };
  await officer.call(jobChecklistsApi.answer, {
    job_id: id,
    entries: [{ id: answer.entry_id, value: 'N/A' }],
  });
  expect(await send(change(answer))).toMatchObject({
    outcome: 'Conflict',
    can_overwrite: true,
    reason: 'Nurul Aisyah answered "N/A" meanwhile',
  });
  expect((await read()).checklist!.content_checklist[0].value).toBe('N/A');
  expect(await send(change({ ...answer, seen_value: 'N/A' }))).toMatchObject({
    outcome: 'Saved',
    job: { entries: [{ value: 'Yes' }, {}] },
  });
});

test("the job's own rules still hold", async () => {
  const { change } = await onPhone({ rate: { number_of_required_signature: 2 } });
  expect(await send(change(COMPLETE))).toMatchObject({
    outcome: 'Refused',
    reason: 'This job needs 2 signatures, and has 0',
    job: { job_status: 'Due' },
  });
  expect(await send(change({ kind: 'signature', name: 'Hamid' }))).toMatchObject({
    outcome: 'Refused',
    job: { signers: [] },
  });
});

test("today's jobs leave out a colleague's, which the asset's label still opens", async () => {
  const { id, asset } = await onPhone();
  await officer.call(jobActionsApi.assign, {
    ids: [id],
    supplier_id: api.ids.company.brightline,
    staff_in_charge_id: await api.userId('supplier'),
  });
  expect((await technician.call(fieldWorkApi.jobs)).items.map((job) => job.id)).not.toContain(id);
  expect(await technician.call(fieldWorkApi.asset, asset)).toMatchObject({
    equipment_tag: asset.equipment_tag,
    jobs: [{ id }],
  });
  expect(await api.as('rival').fail(fieldWorkApi.asset, asset)).toEqual(refusal(404));
});
