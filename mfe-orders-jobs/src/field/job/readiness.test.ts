import type { FieldJob } from '@precinct/shared-api/jobs';
import { warningsOf } from './readiness';

test("starting a block's last lift warns, also when the others were stopped with no signal", () => {
  const job = { risks: [{ ids: [1], warning: 'No running lift', spare_ids: [2, 3] }] } as FieldJob;
  const started = (equipment_id: number) => ({ equipment_id, job_status: 'Started' }) as FieldJob;
  expect(warningsOf(job, [started(2)])).toEqual([]);
  expect(warningsOf(job, [started(2), { ...started(3), job_status: 'Completed' }])).toEqual([]);
  expect(warningsOf(job, [started(2), started(3)])).toEqual(['No running lift']);
});
