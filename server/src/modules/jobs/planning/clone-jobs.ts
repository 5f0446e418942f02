import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import { inUseStatuses } from '@precinct/shared-api/contracts';
import type { jobActionsApi } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, groupBy, refuse, withIds } from '../../../platform';
import { idsOf, onJobs, outcome, whyNotPlanned } from '../job-list';
import { addJobs } from './add-jobs';
import { assigneesOf, requireProgramme } from './programme';

/** A clone has the same asset and people, and the programme's checklist and rate as they are now. */
export function cloneJobs(
  ctx: Context,
  { planned_date, ...selection }: ParsedInputOf<typeof jobActionsApi.clone>,
): Promise<BulkResult> {
  return onJobs(ctx, selection, {
    whyNot: (job) => whyNotPlanned(ctx.actor, 'create', job),
    async run(selected) {
      const jobs = await ctx.db
        .selectFrom('jobs')
        .leftJoin('equipment', 'equipment.id', 'jobs.equipment_id')
        .distinctOn(['maintenance_id', 'subject_id'])
        .select([
          'jobs.id',
          'maintenance_id',
          'equipment_id',
          'supplier_id',
          'team_in_charge_id',
          'staff_in_charge_id',
        ])
        .select(sql<number>`coalesce(equipment.property_id, jobs.property_id)`.as('property_id'))
        .where(withIds(idsOf(selected), 'jobs.id'))
        .where(sql<boolean>`coalesce(equipment.status = any(${inUseStatuses}), true)`)
        .where(
          sql<boolean>`not exists (
            select from jobs other where other.planned_date = ${planned_date}::text::date and other.maintenance_id = jobs.maintenance_id
              and other.subject_id = jobs.subject_id and other.job_status <> 'Cancelled'
          )`,
        )
        .execute();
      for (const [first, ...rest] of groupBy(jobs, (job) => [job.maintenance_id, assigneesOf(job)])) {
        const programme = await requireProgramme(ctx, first.maintenance_id);
        if (planned_date < programme.today) refuse('Choose today or a later date', 'planned_date');
        await addJobs(
          ctx,
          { programme, origin: 'Clone', assignees: first },
          [first, ...rest].map((job) => ({ ...job, planned_date })),
        );
      }
      return outcome(selected, idsOf(jobs), 'Its asset is out of use, or has this job on that date already');
    },
  });
}
