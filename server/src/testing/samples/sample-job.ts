import { equals } from '@precinct/shared-api';
import { jobsApi, workFindingsApi } from '@precinct/shared-api/jobs';
import type { Client } from '../client';
import { addChecklist, addPlan, type ProgrammeOptions } from '../job-records';
import { MARK, type World } from './world';

export const here = ({ property }: World): ProgrammeOptions => ({ name: MARK, property_id: property.id });
export const plan = (world: World) => addPlan(world.api, here(world));

/** One job, with both checklists and an issue, for the calls that use nothing up. */
let shared: ReturnType<typeof makeShared> | undefined;
async function makeShared(world: World) {
  const { api } = world;
  const entries = [
    { label: MARK, kind: 'Yes/No' as const },
    { label: 'Plate', kind: 'Photo' as const },
  ];
  const made = await addPlan(api, {
    ...here(world),
    entries,
    rate: { pre_condition_checklist_template_id: await addChecklist(api, entries) },
  });
  await api.as('admin').call(workFindingsApi.save, { job_id: made.id, description: MARK, raise_issue: true });
  const job = await api.as('admin').call(jobsApi.get, { id: made.id });
  const [entry, picture] = job.checklist!.content_checklist.map(({ id }) => id) as [number, number];
  return {
    ...made,
    job_id: job.id,
    entry,
    picture,
    before: job.pre_condition!.content_checklist[0]!.id,
    issue: { id: job.issues[0]!.id },
  };
}
export const ofJob =
  <Input>(input: (job: Awaited<ReturnType<typeof makeShared>>, caller: Client) => Input) =>
  async (world: World, caller: Client) =>
    input(await (shared ??= makeShared(world)), caller) as Awaited<Input>;

export const jobFilter = ofJob(({ id }) => ({ filter: { id: equals(id) } }));
