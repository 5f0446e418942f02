import type { BulkResult, OutputOf, ParsedInputOf } from '@precinct/shared-api';
import { type jobActionsApi, openJobStatuses } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, logActivities, refuse, updateAll, whyNotAllowed, withIds } from '../../../platform';
import { idsOf, onJobs, outcome, type SelectedJob, statusIn, whyNotOnJob } from '../job-list';
import { jobNotices } from '../job-notices';
import { oneContractOf, peopleFor } from './assign-jobs';
import { withinDutiesOf } from './within-duties';

/** A supplier chooses who of its own is in charge. Which company and team have a job stays the estate's choice. */
export async function assignToOwnStaff(
  ctx: Context,
  { runsheet_ids, generate_order, ...input }: ParsedInputOf<typeof jobActionsApi.assign>,
): Promise<OutputOf<typeof jobActionsApi.assign>> {
  const { actor } = ctx;
  const { supplier_id, team_in_charge_id, staff_in_charge_id } = input;

  function whyNot(job: SelectedJob): string | undefined {
    if (!(openJobStatuses as readonly string[]).includes(job.job_status)) return `It is ${job.job_status}`;
    return (
      whyNotOnJob(actor, 'update', job) ?? whyNotAllowed(actor, 'job_list:allow_supplier_assign_job', job)
    );
  }

  async function run(jobs: SelectedJob[]): Promise<BulkResult> {
    if (generate_order || team_in_charge_id || (supplier_id ?? actor.organizationId) !== actor.organizationId)
      refuse('A supplier chooses only the person in charge');
    const person = await peopleFor(ctx.db, oneContractOf(jobs), actor.organizationId)
      .where('organization_id', '=', actor.organizationId)
      .where('id', '=', staff_in_charge_id ?? 0)
      .executeTakeFirst();
    if (!person)
      refuse('Choose someone of your own company who works on this contract', 'staff_in_charge_id');

    return withinDutiesOf(ctx, person.id, jobs, (reached) => assign(reached, person));
  }

  async function assign(jobs: SelectedJob[], person: { id: number; name: string }): Promise<BulkResult> {
    const isTheirs = sql<boolean>`${withIds(idsOf(jobs))} and ${statusIn(openJobStatuses)} and supplier_id = ${actor.organizationId}`;
    const ids = await updateAll(ctx, 'jobs', isTheirs, { staff_in_charge_id: person.id });
    await logActivities(
      ctx,
      'jobs',
      ids.map((id) => ({ id, action: `Assigned to ${person.name}` })),
    );
    await jobNotices.send(ctx, 'job_assigned', ids);
    return outcome(jobs, ids, 'It has just changed');
  }

  return {
    ...(await onJobs(ctx, { ...input, ids: input.ids ?? runsheet_ids }, { whyNot, run })),
    orders: [],
  };
}
